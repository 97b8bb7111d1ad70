package dev.ponder.search;

import dev.ponder.engine.Verdict;

/** The verdict when a plan is found. Its length is its number of moves. */
public record Solved(int length, Summary search) implements Verdict {}
