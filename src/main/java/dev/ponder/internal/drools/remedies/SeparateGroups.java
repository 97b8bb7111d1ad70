package dev.ponder.internal.drools.remedies;

import java.util.List;
import org.drools.model.Condition;
import org.drools.model.constraints.ReactivitySpecs;
import org.drools.model.constraints.SingleConstraint1;
import org.drools.model.functions.Predicate1;
import org.drools.model.patterns.ExistentialPatternImpl;
import org.drools.model.patterns.PatternImpl;

/**
 * When the groups of patterns in two {@code not}s or {@code exists}es begin alike, Drools shares their nodes, and then loses
 * matches or throws. This gives each group's first pattern a test that is always true, and like no other.
 */
final class SeparateGroups {
    private int groups;

    void mend(Condition condition) {
        if (condition instanceof ExistentialPatternImpl && !(only(condition) instanceof PatternImpl)) {
            setApart(only(condition));
        }
        Conditions.partsOf(condition).forEach(this::mend);
    }

    private static Condition only(Condition condition) {
        List<Condition> parts = condition.getSubConditions();
        return parts.size() == 1
                        && (parts.get(0).getType().isComposite()
                                && parts.get(0).getSubConditions().size() == 1)
                ? only(parts.get(0))
                : parts.get(0);
    }

    private void setApart(Condition group) {
        if (group instanceof PatternImpl<?> pattern) {
            setApart(pattern);
        } else if (group.getType() == Condition.Type.OR) {
            group.getSubConditions().forEach(this::setApart);
        } else if (group.getType() == Condition.Type.AND) {
            group.getSubConditions().stream().limit(1).forEach(this::setApart);
        }
    }

    private <T> void setApart(PatternImpl<T> pattern) {
        SingleConstraint1<T> always =
                new SingleConstraint1<>("group " + groups++, pattern.getPatternVariable(), new Always<>());
        always.setReactivitySpecs(new ReactivitySpecs(null, WatchedFields.NOTHING));
        pattern.addConstraint(always);
    }

    private static final class Always<T> implements Predicate1<T> {
        private static final long serialVersionUID = 1;

        @Override
        public boolean test(T fact) {
            return true;
        }
    }
}
