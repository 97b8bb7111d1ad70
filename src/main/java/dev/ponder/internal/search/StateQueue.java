package dev.ponder.internal.search;

import dev.ponder.internal.run.Derivation;
import java.util.Collection;
import java.util.Set;

/** The states that a search has met, and the order in which those that wait are to have their turn. */
public interface StateQueue {
    /** A state, and the move or the start that reached it. */
    record Waiting(Object state, Derivation reachedBy) {}

    /** States that are equally far from the start. */
    record Turn(int depth, long cost, Collection<Waiting> states) {}

    /** Returns copies of all the states met so far. */
    Set<Object> met();

    /** Returns whether a move of this cost, from the current turn, is the best way yet to a state. */
    boolean isBestYet(Object copy, long cost);

    /** Puts a state in line, in place of any worse way to it. */
    void add(Object copy, long cost, Waiting waiting);

    /** Returns the states whose turn is next; none if the search has run out. */
    Turn next();
}
