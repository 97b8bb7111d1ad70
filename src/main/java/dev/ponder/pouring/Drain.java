package dev.ponder.pouring;

import dev.ponder.engine.Fact;

/** Given: there is a drain to empty a vessel into. */
public record Drain() implements Fact {}
