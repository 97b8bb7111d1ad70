package dev.ponder.coins;

/** How the false coin differs from a genuine one. */
public enum Weight {
    LIGHT,
    HEAVY
}
