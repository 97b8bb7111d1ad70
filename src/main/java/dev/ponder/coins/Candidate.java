package dev.ponder.coins;

/** A coin and a weight that agree with every weighing. */
public record Candidate(String coin, Weight weight) {}
