package dev.ponder.internal.drools.remedies;

import java.util.List;
import java.util.stream.Stream;
import org.drools.model.AccumulatePattern;
import org.drools.model.Condition;

/** Walks the conditions of Drools' executable model. */
public final class Conditions {
    private Conditions() {}

    public static List<Condition> partsOf(Condition condition) {
        return condition instanceof AccumulatePattern<?> total
                ? List.of(total.getCondition())
                : condition.getSubConditions();
    }

    public static Stream<Condition> walk(Condition condition) {
        return Stream.concat(Stream.of(condition), partsOf(condition).stream().flatMap(Conditions::walk));
    }
}
