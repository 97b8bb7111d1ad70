package dev.ponder.internal.search;

/** Numbers a pack's states, so that the visited set can keep a {@code long} for each and not an object. */
public interface StateCode {
    long NO_NUMBER = -1;

    /** Gives no state a number. */
    StateCode NONE = new StateCode() {};

    /** Returns a number from 0 that only equal states share, or {@link #NO_NUMBER}. */
    default long numberOf(Object state) {
        return NO_NUMBER;
    }

    default Object stateOf(long number) {
        throw new IllegalArgumentException("no state has the number " + number);
    }
}
