package dev.ponder.coins;

/** What is known of the false coin before any weighing. */
public enum Fake {
    EITHER,
    LIGHT,
    HEAVY
}
