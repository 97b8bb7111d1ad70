package dev.ponder.error;

import org.jspecify.annotations.Nullable;

/** The input is malformed, or describes something that cannot exist. */
public final class BadInputException extends PonderException {
    private static final long serialVersionUID = 1;

    private final String pointer;

    public BadInputException(String message) {
        this(message, "", null);
    }

    public BadInputException(String message, String pointer) {
        this(message, pointer, null);
    }

    public BadInputException(String message, Throwable cause) {
        this(message, "", cause);
    }

    private BadInputException(String message, String pointer, @Nullable Throwable cause) {
        super(message, cause);
        this.pointer = pointer;
    }

    /** Returns a JSON Pointer to the part at fault, such as {@code /weighings/2}, or "" for the whole input. */
    public String pointer() {
        return pointer;
    }

    @Override
    public String code() {
        return "bad-input";
    }

    @Override
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage(), pointer, this);
    }
}
