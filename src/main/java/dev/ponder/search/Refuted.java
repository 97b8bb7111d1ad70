package dev.ponder.search;

import dev.ponder.engine.Verdict;

/** The verdict when an argument shows that no plan exists. The rule's sentence gives the argument. */
public record Refuted() implements Verdict {}
