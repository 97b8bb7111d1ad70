package dev.ponder.coins;

/** Internal. A problem, and whether it asks what to weigh next. */
public record CoinQuestion(CoinProblem problem, boolean advise) {}
