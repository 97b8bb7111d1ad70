package dev.ponder.error;

import org.jspecify.annotations.Nullable;

/** The rules could not be read or compiled, threw an exception, or did not reach exactly one verdict. */
public final class RuleFailureException extends PonderException {
    private static final long serialVersionUID = 1;

    private final String withoutValues;

    public RuleFailureException(String message) {
        this(message, null);
    }

    public RuleFailureException(String message, @Nullable Throwable cause) {
        this(message, message, cause);
    }

    /** For a message that shows the values of facts, with another that does not. */
    public RuleFailureException(String message, String withoutValues, @Nullable Throwable cause) {
        super(message, cause);
        this.withoutValues = withoutValues;
    }

    /** Returns the rule, its place and the kind of failure, for a reader who may not see the problem's data. */
    public String withoutValues() {
        return withoutValues;
    }

    @Override
    public String code() {
        return "rule-failure";
    }

    @Override
    public RuleFailureException at(String place) {
        return new RuleFailureException(place + ": " + getMessage(), place + ": " + withoutValues, this);
    }
}
