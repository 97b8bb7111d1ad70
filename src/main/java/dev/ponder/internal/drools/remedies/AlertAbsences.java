package dev.ponder.internal.drools.remedies;

import org.drools.model.Condition;
import org.drools.model.patterns.ExistentialPatternImpl;
import org.drools.model.patterns.PatternImpl;

/**
 * When a modify changes only fields that a {@code not} does not read, Drools sorts the fact in again at once. If another modify
 * of that fact is still waiting, the matches that the fact was blocking are lost for good. This has such patterns watch every
 * field, which fires no rule again: only whether there is such a fact gets past a {@code not}.
 */
final class AlertAbsences {
    private AlertAbsences() {}

    static void mend(Condition condition) {
        if (condition instanceof ExistentialPatternImpl) {
            Conditions.walk(condition).forEach(part -> {
                if (part instanceof PatternImpl<?> pattern
                        && WatchedFields.mayChange(pattern.getPatternVariable().getType())) {
                    pattern.addWatchedProps(new String[] {"*"});
                }
            });
        }
    }
}
