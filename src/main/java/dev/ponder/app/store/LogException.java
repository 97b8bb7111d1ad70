package dev.ponder.app.store;

/** The log cannot be opened, read or written. The message names the log, and never its password. */
public final class LogException extends RuntimeException {
    private static final long serialVersionUID = 1;

    LogException(String message) {
        super(message);
    }

    LogException(String message, Throwable cause) {
        super(message, cause);
    }
}
