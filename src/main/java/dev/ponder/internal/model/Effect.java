package dev.ponder.internal.model;

import java.util.Map;

/**
 * Something that a statement does to a fact, as far as its text shows.
 *
 * @param subject the variable, or "" if the fact is made on the spot
 * @param type as it is written, a function's name followed by {@code ()}, or {@link JavaCode#UNKNOWN}
 * @param fields those that it changes, or {@link #ALL}, each with its new value if that is a constant and otherwise "". For a fact that is made on the spot they are its arguments, by position
 */
public record Effect(Kind kind, String subject, String type, Map<String, String> fields, int offset) {
    public static final String ALL = "*";

    public enum Kind {
        INSERT,
        INSERT_LOGICAL,
        DELETE,
        MODIFY,
        /** A setter, on a fact that the code neither modifies, updates nor deletes. */
        BARE_SETTER
    }
}
