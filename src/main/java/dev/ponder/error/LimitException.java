package dev.ponder.error;

import org.jspecify.annotations.Nullable;

/** The work was refused or stopped at a limit. It says nothing about what the answer would have been. */
public final class LimitException extends PonderException {
    private static final long serialVersionUID = 1;

    public LimitException(String message) {
        this(message, null);
    }

    public LimitException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    @Override
    public String code() {
        return "limit";
    }

    @Override
    public LimitException at(String place) {
        return new LimitException(place + ": " + getMessage(), this);
    }
}
