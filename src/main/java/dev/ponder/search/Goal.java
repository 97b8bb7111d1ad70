package dev.ponder.search;

import dev.ponder.engine.Fact;

/** This state, which is in the current layer, meets the goal. */
public record Goal(Object state) implements Fact {}
