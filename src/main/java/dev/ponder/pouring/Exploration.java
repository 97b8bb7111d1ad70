package dev.ponder.pouring;

import java.util.List;
import java.util.Map;

/**
 * All that can be reached from the start.
 *
 * @param states how many states there are, the start included
 * @param measurable each vessel's name to the amounts that it can come to hold, ascending
 */
public record Exploration(long states, Map<String, List<Integer>> measurable) {}
