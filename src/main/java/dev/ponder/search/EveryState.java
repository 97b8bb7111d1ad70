package dev.ponder.search;

import dev.ponder.engine.Fact;

/** Given in place of a goal: the search is to visit every state. */
public record EveryState() implements Fact {}
