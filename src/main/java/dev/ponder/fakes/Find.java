package dev.ponder.fakes;

/** What advice must find out about the false coins. */
public enum Find {
    /** Which they are, and whether they are light or heavy. */
    WEIGHT,
    /** Only which they are. */
    NAME
}
