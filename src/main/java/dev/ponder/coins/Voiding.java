package dev.ponder.coins;

import dev.ponder.engine.Fact;

/** Given: a weighing is void if this note of its has this text. */
public record Voiding(String note, String text) implements Fact {}
