package dev.ponder.coins;

import dev.ponder.engine.Verdict;

/** The verdict when no coin is left. */
public record Contradiction() implements Verdict {}
