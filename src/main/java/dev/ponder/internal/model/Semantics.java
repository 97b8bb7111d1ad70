package dev.ponder.internal.model;

/** What a pack's rules mean. There is one engine, and these are all its settings that differ. */
public enum Semantics {
    /** Rules read as logic. */
    PONDER,
    /** Rules as a program for Drools. */
    DROOLS;

    /** Returns whether rules of equal salience wait for each other and go by name, and not by their places in the files. */
    public boolean ordersRules() {
        return this == PONDER;
    }

    /** Returns whether the groups {@code next} and {@code verdict} are ours, and not ordinary names. */
    public boolean hasPhases() {
        return this == PONDER;
    }

    /** Returns whether what Drools does on purpose, but to most authors' surprise, is mended or refused. */
    public boolean closesTraps() {
        return this == PONDER;
    }

    /** Returns whether {@code halt()} ends a run with an answer. */
    public boolean allowsHalt() {
        return this == DROOLS;
    }

    /** Returns whether a problem may leave out a declared field that has no default. */
    public boolean allowsMissingFields() {
        return this == DROOLS;
    }

    /** Returns whether two packages may each have a rule of one name. */
    public boolean allowsNamesakes() {
        return this == DROOLS;
    }
}
