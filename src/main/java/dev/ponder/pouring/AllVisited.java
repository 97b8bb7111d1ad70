package dev.ponder.pouring;

import dev.ponder.engine.Verdict;
import dev.ponder.search.Summary;
import java.util.List;
import java.util.Map;

/** The verdict of a search of every state: each vessel's name to the amounts that it held in any, ascending. */
public record AllVisited(Summary search, Map<String, List<Integer>> measurable) implements Verdict {}
