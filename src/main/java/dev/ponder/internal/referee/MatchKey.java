package dev.ponder.internal.referee;

import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What makes a match the same match over time: its facts, and what its {@code from}s, groups and queries gave. Its totals may change.
 *
 * @param parts each a {@link Held} or a {@link Likeness}
 */
record MatchKey(Logic rule, int consequence, List<Object> parts) {
    static MatchKey of(Found match, int consequence, Memory memory) {
        List<Object> parts = new ArrayList<>(match.facts());
        looseIn(match, false)
                .forEach(variable -> parts.add(Likeness.of(match.frame().get(variable), memory)));
        return new MatchKey(match.frame().logic, consequence, parts);
    }

    static List<Likeness> totalsOf(Found match, Memory memory) {
        return looseIn(match, true).stream()
                .map(variable -> Likeness.of(match.frame().get(variable), memory))
                .toList();
    }

    /** Returns the variables of a match that are not facts or their fields: its totals, or else the others. */
    static List<Integer> looseIn(Found match, boolean totals) {
        List<Integer> variables = new ArrayList<>(0);
        for (Found step : match.steps()) {
            if (step.need() instanceof Need.Total total) {
                if (totals) {
                    total.sums().forEach(sum -> variables.add(sum.variable()));
                } else if (total.key() != null) {
                    variables.add(total.keyVariable());
                }
            } else if (!totals && step.need() instanceof Need.From from) {
                variables.add(from.shape().variable());
            } else if (!totals && step.need() instanceof Need.Call call) {
                call.arguments().stream()
                        .filter(argument ->
                                !Objects.requireNonNull(step.earlier()).frame().canTell(argument))
                        .forEach(argument -> variables.addAll(argument.inputs()));
            }
        }
        return variables;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // There is one for each rule, and it is large.
    public boolean equals(Object other) {
        return other instanceof MatchKey that
                && rule == that.rule
                && consequence == that.consequence
                && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return 31 * System.identityHashCode(rule) + parts.hashCode();
    }
}
