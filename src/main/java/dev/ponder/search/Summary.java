package dev.ponder.search;

import dev.ponder.engine.Fact;
import java.util.List;
import java.util.Map;

/**
 * All that a proof keeps of a search, beside the plan.
 *
 * @param states how many there are in the layers
 * @param layers how many states are 0, 1, 2 and more moves from the start, as far as the search got; with {@link LeastCost}, how many there are at each cost, from the least
 * @param fired how often each move, ban and goal rule fired, by name
 */
public record Summary(long states, List<Integer> layers, Map<String, Long> fired) implements Fact {}
