package dev.ponder.pouring;

import dev.ponder.engine.Fact;

/** Given: there is a tap to fill a vessel from. */
public record Tap() implements Fact {}
