package dev.ponder.error;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The work was refused or stopped at a limit. It says nothing about what the answer would have been. */
public final class LimitException extends PonderException {
    private static final long serialVersionUID = 1;

    private final String before;
    private final @Nullable Limit limit;
    private final String after;

    /** One of the limits that a caller sets. */
    public enum Limit {
        STATES("max-states"),
        FIRINGS("max-firings"),
        TIME("timeout");

        private final String setting;

        Limit(String setting) {
            this.setting = setting;
        }

        /** Returns its name as a parameter of the service, and after {@code --} on the command line. */
        public String setting() {
            return setting;
        }
    }

    public LimitException(String message) {
        this(message, null);
    }

    public LimitException(String message, @Nullable Throwable cause) {
        this(message, null, "", cause);
    }

    /** The message names the limit between its two parts. */
    public LimitException(String before, Limit limit, String after) {
        this(before, limit, after, null);
    }

    private LimitException(String before, @Nullable Limit limit, String after, @Nullable Throwable cause) {
        super(before + (limit == null ? "" : " (--" + limit.setting + ")") + after, cause);
        this.before = before;
        this.limit = limit;
        this.after = after;
    }

    /** Returns the limit that a caller could raise, or nothing for a fixed one, memory or an interrupt. */
    public Optional<Limit> limit() {
        return Optional.ofNullable(limit);
    }

    /** Returns the message with your own name for the limit, in place of the command line's. */
    public String describe(Function<Limit, String> names) {
        return abridged(before + (limit == null ? "" : " (" + names.apply(limit) + ")") + after);
    }

    @Override
    public String code() {
        return "limit";
    }

    @Override
    public LimitException at(String place) {
        return new LimitException(place + ": " + before, limit, after, this);
    }
}
