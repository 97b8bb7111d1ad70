package dev.ponder.engine;

/** The fact that settles a problem. A run must end with exactly one, and it is the last step of the proof. */
public interface Verdict extends Fact {}
