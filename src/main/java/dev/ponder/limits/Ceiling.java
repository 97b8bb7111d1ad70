package dev.ponder.limits;

import static dev.ponder.text.Words.number;

import dev.ponder.error.LimitException;

/** Internal. The fixed limits on a problem's size. */
public enum Ceiling {
    COINS("the number of coins", 100_000),
    WEIGHINGS("the number of weighings", 10_000),
    COINS_TIMES_WEIGHINGS("coins times weighings", 5_000_000),
    SCHEME_COINS("the number of coins in a scheme", 1_092),
    NAME("the length of a name", 256),
    VESSELS("the number of vessels", 16),
    CAPACITY("a vessel's capacity", 1_000_000_000),
    MEASURE("the amount to measure", 1_000_000_000_000_000_000L);

    private final String what;
    private final long most;

    Ceiling(String what, long most) {
        this.what = what;
        this.most = most;
    }

    /** Holds the limits on so many weighings of so many coins. */
    public static void checkWeighings(long coins, long weighings) {
        COINS.check(coins);
        WEIGHINGS.check(weighings);
        COINS_TIMES_WEIGHINGS.check(coins * weighings);
    }

    public void check(long value) {
        if (value > most) {
            // Readers turn a number too large for a long into Long.MAX_VALUE, which is not what was written.
            String found = value == Long.MAX_VALUE ? "" : " " + number(value) + ",";
            throw new LimitException(what + " is" + found + " over the limit of " + number(most));
        }
    }
}
