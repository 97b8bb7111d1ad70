package dev.ponder.search;

import dev.ponder.engine.Fact;

/** A move that may not be made. Insert one; do not delete the move. */
public record Ban(Move move) implements Fact {}
