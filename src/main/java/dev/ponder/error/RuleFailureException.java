package dev.ponder.error;

import org.jspecify.annotations.Nullable;

/** The rules could not be read or compiled, threw an exception, or did not reach exactly one verdict. */
public final class RuleFailureException extends PonderException {
    private static final long serialVersionUID = 1;

    public RuleFailureException(String message) {
        this(message, null);
    }

    public RuleFailureException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    @Override
    public String code() {
        return "rule-failure";
    }

    @Override
    public RuleFailureException at(String place) {
        return new RuleFailureException(place + ": " + getMessage(), this);
    }
}
