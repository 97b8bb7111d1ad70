package dev.ponder.internal.limits;

import static dev.ponder.internal.text.Words.number;

import dev.ponder.error.LimitException;

/** A fixed limit on a problem's size. */
public record SizeLimit(String what, long most) {
    public static final SizeLimit NAME = new SizeLimit("the length of a name", 256);

    public void check(long value) {
        if (value > most) {
            // Readers turn a number too large for a long into Long.MAX_VALUE, which is not what was written.
            String found = value == Long.MAX_VALUE ? "" : " " + number(value) + ",";
            throw new LimitException(what + " is" + found + " over the limit of " + number(most));
        }
    }
}
