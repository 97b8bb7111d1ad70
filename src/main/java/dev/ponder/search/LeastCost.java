package dev.ponder.search;

import dev.ponder.engine.Fact;

/** While this is there at the start, a search looks for the cheapest plan, and not the shortest. */
public record LeastCost() implements Fact {}
