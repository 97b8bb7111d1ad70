package dev.ponder.error;

import org.jspecify.annotations.Nullable;

/** A problem was not decided. The message is written for the person who has to put it right. */
public abstract sealed class PonderException extends RuntimeException
        permits BadInputException, LimitException, RuleFailureException {
    private static final long serialVersionUID = 1;

    /** A message begins with its place and ends with what was expected. What it quotes in between may be of any length. */
    private static final int KEPT_AT_EACH_END = 1000;

    PonderException(String message, @Nullable Throwable cause) {
        super(abridged(message), cause);
    }

    static String abridged(String message) {
        if (message.codePointCount(0, message.length()) <= 2 * KEPT_AT_EACH_END + 3) {
            return message;
        }
        return message.substring(0, message.offsetByCodePoints(0, KEPT_AT_EACH_END)) + "..."
                + message.substring(message.offsetByCodePoints(message.length(), -KEPT_AT_EACH_END));
    }

    /** Returns {@code bad-input}, {@code limit} or {@code rule-failure}. */
    public abstract String code();

    /** Returns the same error with its place, such as a file and line, in front of the message. */
    public abstract PonderException at(String place);
}
