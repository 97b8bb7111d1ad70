package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Step;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.RuleFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds the edits that are responsible for a changed answer. It narrows them down by one test after another, and passes
 * over a test that would leave none.
 */
final class Blame {
    private final Reasoner after;
    private final String pack;
    private final List<RuleEdit> edits;
    private final Map<RuleEdit, Optional<Reasoner>> undone = new HashMap<>();

    Blame(RuleSet before, Reasoner after, String pack) {
        this.after = after;
        this.pack = pack;
        this.edits = RuleEdit.between(before, after.catalog().pack(pack).source());
    }

    /**
     * Returns none if no edited rule had a part, as when a function or a declaration is what differs.
     *
     * @param firedThen the rules that had a part in the earlier outcome
     */
    List<RuleEdit> of(JsonNode problem, Outcome was, Set<String> firedThen, Outcome now) {
        Set<String> fired = new HashSet<>(firedThen);
        fired.addAll(Outcome.fired(after, pack, problem));
        List<RuleEdit> suspects = edits.stream()
                .filter(edit -> fired.contains(edit.rule().name()))
                .toList();
        // An added rule is cleared if the answer is the same without it.
        suspects = narrow(
                suspects,
                edit -> edit.kind() != RuleEdit.Kind.ADDED
                        || without(edit)
                                .map(rules -> Outcome.of(rules, pack, problem))
                                .filter(now::isSameAs)
                                .isEmpty());
        Set<String> behindNews = rulesBehindWhatIsNew(was, now);
        behindNews.addAll(rulesBehindWhatIsNew(now, was));
        return narrow(
                suspects,
                edit -> edit.kind() == RuleEdit.Kind.ADDED
                        || behindNews.contains(edit.rule().name()));
    }

    private static List<RuleEdit> narrow(List<RuleEdit> suspects, Predicate<RuleEdit> test) {
        List<RuleEdit> left =
                suspects.size() < 2 ? suspects : suspects.stream().filter(test).toList();
        return left.isEmpty() ? suspects : left;
    }

    /** Compiles once for each rule. It fails if another rule extends this one. */
    private Optional<Reasoner> without(RuleEdit edit) {
        return undone.computeIfAbsent(edit, any -> {
            String off = "rule " + Json.texts(List.of(edit.rule().name())).get(0) + " enabled false when then end\n";
            Reasoner other = after.withCatalog(
                    after.catalog().with(RuleFolder.of(List.of(new RuleFile(pack + "/.off.drl", off)))));
            try {
                other.rules(pack);
                return Optional.of(other);
            } catch (RuleFailureException e) {
                return Optional.empty();
            }
        });
    }

    /** Returns the rules of the steps in one proof whose facts the other proof lacks. */
    private static Set<String> rulesBehindWhatIsNew(Outcome other, Outcome one) {
        Set<JsonNode> known = stepsOf(other).stream().map(Step::fact).collect(Collectors.toSet());
        Set<String> rules = new HashSet<>();
        for (Step step : stepsOf(one)) {
            if (step.rule() != null && !known.contains(step.fact())) {
                rules.add(step.rule().name());
            }
        }
        return rules;
    }

    private static List<Step> stepsOf(Outcome outcome) {
        return outcome instanceof Outcome.Answered answered
                ? answered.decision().proof()
                : List.of();
    }
}
