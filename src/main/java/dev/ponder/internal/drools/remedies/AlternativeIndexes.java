package dev.ponder.internal.drools.remedies;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.model.Condition;
import org.drools.model.Constraint;
import org.drools.model.Variable;
import org.drools.model.constraints.AbstractSingleConstraint;
import org.drools.model.patterns.PatternImpl;

/**
 * Where both sides of an {@code or} bind one variable, a later join's index reads it as the last side does, whichever matched. This
 * takes the index off such a join.
 */
final class AlternativeIndexes {
    private AlternativeIndexes() {}

    static void mend(Condition conditions) {
        Set<Variable<?>> bound = new HashSet<>();
        Set<Variable<?>> twice = patternsIn(conditions)
                .flatMap(pattern -> pattern.getBindings().stream())
                .<Variable<?>>map(binding -> binding.getBoundVariable())
                .filter(variable -> !bound.add(variable))
                .collect(Collectors.toSet());
        patternsIn(conditions).forEach(pattern -> unindex(pattern.getConstraint(), twice));
    }

    private static Stream<PatternImpl<?>> patternsIn(Condition conditions) {
        return Conditions.walk(conditions).filter(PatternImpl.class::isInstance).map(pattern ->
                (PatternImpl<?>) pattern);
    }

    private static void unindex(Constraint constraint, Set<Variable<?>> variables) {
        if (!(constraint instanceof AbstractSingleConstraint single)) {
            constraint.getChildren().forEach(part -> unindex(part, variables));
        } else if (Stream.of(single.getVariables()).anyMatch(variables::contains)) {
            single.setIndex(null);
        }
    }
}
