package dev.ponder.coins;

/** What a coin is if it is the false one: it cannot be, it is light, it is heavy, or it could be either. */
public enum Mark {
    GENUINE,
    LIGHT,
    HEAVY,
    UNKNOWN
}
