package dev.ponder.search;

import dev.ponder.engine.Fact;

/** The state that a search begins from. */
public record Start(Object state) implements Fact {}
