package dev.ponder.pouring;

/** Internal. A problem, and whether it asks for every state in place of its goal. */
public record PouringQuestion(PouringProblem problem, boolean everyState) {}
