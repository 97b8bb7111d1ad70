package dev.ponder.deduction;

import dev.ponder.engine.Fact;
import dev.ponder.internal.codec.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.ClassUtils;

/**
 * Bookkeeping: what makes up the answer of a pack that has a {@code pack.yaml}.
 *
 * @param names the full names of the answer's types
 * @param fullNames those of the types that their simple names would not tell apart
 * @param globals the result globals themselves, which the rules fill
 */
public record ReportWanted(List<String> names, Set<String> fullNames, Map<String, Object> globals) implements Fact {
    /** Returns whether a fact is of one of these types, or of one that extends it. */
    public boolean includes(Object fact) {
        if (fact instanceof Fact || names.contains(fact.getClass().getName())) {
            return !(fact instanceof Fact);
        }
        for (Class<?> type : ClassUtils.hierarchy(fact.getClass(), ClassUtils.Interfaces.INCLUDE)) {
            if (names.contains(type.getName())) {
                return true;
            }
        }
        return false;
    }

    /** Returns copies of some facts, in the order of their fields, and of the globals as they are now. */
    public Reported report(List<?> facts) {
        Snapshot.View view = new Snapshot.View(any -> null, fullNames);
        Map<String, Object> results = new TreeMap<>();
        globals.forEach((name, value) -> results.put(name, Snapshot.of(value, view)));
        return new Reported(Concluded.inOrder(facts.stream().map(fact -> Snapshot.of(fact, view))), results);
    }
}
