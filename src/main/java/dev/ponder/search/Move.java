package dev.ponder.search;

import dev.ponder.engine.Fact;
import java.util.Objects;

/**
 * A move that a rule proposes. Unless a rule bans it, or it leads to a state already visited, its {@code after} joins
 * the next layer.
 *
 * @param before the state in the current layer that the rule matched
 * @param cost what the move spends, such as the volume poured
 */
public record Move(Object before, Object after, long cost) implements Fact {
    public Move {
        Objects.requireNonNull(before, "a move needs a state before it");
        Objects.requireNonNull(after, "a move needs a state after it");
        if (cost < 0) {
            throw new IllegalArgumentException("a move cannot cost " + cost);
        }
    }

    /** A move that costs 1. */
    public Move(Object before, Object after) {
        this(before, after, 1);
    }
}
