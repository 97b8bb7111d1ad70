package dev.ponder.deduction;

import dev.ponder.engine.Fact;
import java.util.List;

/** Bookkeeping: the full names of the types that the pack declares {@code @answer}. */
public record AnswerTypes(List<String> names) implements Fact {
    /** Returns whether a fact is of one of these types, or of one that extends it. */
    public boolean includes(Object fact) {
        for (Class<?> type = fact.getClass(); type != null; type = type.getSuperclass()) {
            if (names.contains(type.getName())) {
                return true;
            }
        }
        return false;
    }
}
