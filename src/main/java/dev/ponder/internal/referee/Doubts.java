package dev.ponder.internal.referee;

import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.model.Semantics;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What keeps the referee from being sure that a difference between it and the engine is the engine's fault. */
public final class Doubts {
    private static final Pattern AGENDA =
            Pattern.compile("\\b(cancelMatch|blockMatch|getAgenda|clearAgenda\\w*|clearActivationGroup)\\b");
    private static final Pattern BY_POSITION =
            Pattern.compile("\\.(get|getFirst|getLast|iterator|indexOf|subList)\\s*\\(|\\w\\[");

    private Doubts() {}

    /** Names a construct that the referee does not follow at all. */
    public static Optional<String> unfollowed(List<Logic> rules) {
        return rules.stream()
                .filter(logic -> logic.unfollowed() != null)
                .map(logic -> logic.rule().ref().describe() + " has " + logic.unfollowed()
                        + ", which the referee does not follow")
                .findFirst();
    }

    /** Names what in some rules can be read in two ways. The first is the one that differs, and the rest are those that it builds on. */
    static Optional<String> about(
            List<Logic> used, List<Logic> all, Semantics semantics, boolean afterModify, MatchFinder finder) {
        String conditions = used.stream()
                .flatMap(logic ->
                        logic.rule().lineage(all.stream().map(Logic::rule).toList()).stream())
                .flatMap(rule -> rule.conditions()
                        .filter(each -> each.span().start() >= rule.span().start())
                        .map(each -> rule.text(each.span())))
                .collect(Collectors.joining(" "));
        List<Need> needs =
                used.stream().flatMap(logic -> logic.conditions().walk()).toList();
        List<Need.Sum> sums = used.stream()
                .flatMap(logic -> logic.all(Need.Total.class))
                .flatMap(total -> total.sums().stream())
                .toList();
        if ((sums.stream().anyMatch(sum -> !sum.anyOrder()) && finder.mayGoByOrder(used.get(0)))
                || (!sums.isEmpty() && BY_POSITION.matcher(conditions).find())) {
            return Optional.of("its total may go by the order of the facts");
        }
        if (used.stream().anyMatch(logic -> !logic.globals().isEmpty())) {
            return Optional.of("it reads a global, which may have changed unseen");
        }
        if (all.stream().anyMatch(logic -> AGENDA.matcher(logic.rule().text()).find())) {
            return Optional.of("a rule works on the agenda itself");
        }
        boolean unwatched = conditions.contains("@watch")
                || (!semantics.closesTraps() && needs.stream().anyMatch(Doubts::mayReadUnwatched));
        return afterModify && unwatched
                ? Optional.of("it may read a field whose change it does not watch")
                : Optional.empty();
    }

    private static boolean mayReadUnwatched(Need need) {
        return need instanceof Need.Eval
                || need instanceof Need.From
                || need instanceof Need.If
                || need instanceof Need.Call
                || (need instanceof Need.Pattern pattern
                        && (pattern.shape().bindings().stream()
                                        .anyMatch(binding -> binding.field().isEmpty())
                                || pattern.shape().tests().stream()
                                        .anyMatch(test -> test.text().matches(".*[\\p{L}_][.(].*"))));
    }
}
