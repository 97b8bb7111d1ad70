package dev.ponder.internal.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * A condition that holds because some fact is not there: a {@code not}, a {@code forall}, or the promise of a {@code
 * collect} or {@code accumulate} that it has missed nothing. A match shows no trace of these.
 *
 * @param what completes the words "there was no"
 * @param type the simple name of the first type that it looks for
 * @param alternative whether it stands under an {@code or}, and so may have had no part in a given firing
 */
public record Absence(Template what, String type, boolean alternative) {
    /** Returns those in a rule's own conditions. */
    public static Stream<Absence> in(Rule rule) {
        return rule.conditions().flatMap(condition -> in(condition, rule, false));
    }

    private static Stream<Absence> in(Condition condition, Rule rule, boolean alternative) {
        List<Condition.Pattern> sought =
                condition.parts().stream().flatMap(Absence::outermost).toList();
        if (condition instanceof Condition.Group group) {
            return switch (group.kind()) {
                case AND, OR ->
                    group.parts().stream()
                            .flatMap(part -> in(part, rule, alternative || group.kind() == Condition.Kind.OR));
                case NOT -> of(rule.text(group.span()).substring("not".length()).strip(), sought, alternative);
                case FORALL -> of("exception to " + rule.text(group.span()), sought, alternative);
                // One that holds by either of two branches does not tell which.
                case EXISTS ->
                    group.walk()
                                    .anyMatch(part ->
                                            part instanceof Condition.Group inner && inner.kind() == Condition.Kind.OR)
                            ? Stream.empty()
                            : group.parts().stream().flatMap(part -> in(part, rule, alternative));
                case EVAL -> Stream.empty();
            };
        }
        if (sought.isEmpty()) {
            return Stream.empty();
        }
        Span inputs = new Span(
                sought.get(0).span().start(),
                sought.get(sought.size() - 1).span().end());
        return of(rule.text(inputs) + " besides those cited", sought, alternative);
    }

    private static Stream<Absence> of(String what, List<Condition.Pattern> sought, boolean alternative) {
        return Stream.of(new Absence(
                Template.drl(what.replaceAll("\\s*\n\\s*", " ")),
                sought.isEmpty() ? "" : sought.get(0).simpleType(),
                alternative));
    }

    private static Stream<Condition.Pattern> outermost(Condition condition) {
        return condition instanceof Condition.Pattern pattern
                ? Stream.of(pattern)
                : condition.parts().stream().flatMap(Absence::outermost);
    }
}
