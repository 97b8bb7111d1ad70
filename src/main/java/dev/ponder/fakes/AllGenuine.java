package dev.ponder.fakes;

import dev.ponder.engine.Verdict;

/** The verdict when no coin is false. */
public record AllGenuine() implements Verdict {}
