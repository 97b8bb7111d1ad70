package dev.ponder.coins;

import dev.ponder.engine.Fact;

/** This coin is not the false one. */
public record Genuine(String coin) implements Fact {}
