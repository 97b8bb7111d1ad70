package dev.ponder.search;

import dev.ponder.engine.Fact;
import java.util.List;

/**
 * The states now in working memory, all at the same number of moves from the start. A wide layer comes in several
 * slices, one after another.
 *
 * @param cost what it costs to reach each of them; without {@link LeastCost}, a move counts as 1
 */
public record Layer(int depth, long cost, List<Object> states) implements Fact {
    /** Returns whether the search has run out of states. */
    public boolean isEmpty() {
        return states.isEmpty();
    }
}
