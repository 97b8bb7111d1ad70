package dev.ponder.search;

import dev.ponder.engine.Verdict;

/** The verdict when a search has tried every state that it can reach. */
public record Exhausted(Summary search) implements Verdict {}
