package dev.ponder.log;

import org.jspecify.annotations.Nullable;

/** The log cannot be opened, read or written. The message names the log, and never its password. */
public final class LogException extends RuntimeException {
    private static final long serialVersionUID = 1;

    LogException(String message) {
        this(message, null);
    }

    LogException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
