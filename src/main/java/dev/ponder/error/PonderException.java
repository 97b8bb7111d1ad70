package dev.ponder.error;

import org.jspecify.annotations.Nullable;

/** A problem was not decided. The message is written for the person who has to put it right. */
public abstract sealed class PonderException extends RuntimeException
        permits BadInputException, LimitException, RuleFailureException {
    private static final long serialVersionUID = 1;

    PonderException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Returns {@code bad-input}, {@code limit} or {@code rule-failure}. */
    public abstract String code();

    /** Returns the same error with its place, such as a file and line, in front of the message. */
    public abstract PonderException at(String place);
}
