package dev.ponder.engine;

/** A conclusion that is drawn from the verdict, and follows it as the last step of the proof. */
public interface Sequel extends Verdict {}
