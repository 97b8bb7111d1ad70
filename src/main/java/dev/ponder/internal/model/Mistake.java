package dev.ponder.internal.model;

import dev.ponder.error.RuleFailureException;

/**
 * Something wrong in a DRL file.
 *
 * @param source the text of that line
 */
public record Mistake(String file, int line, String source, String cause) {
    /** Returns {@code coins/mine.drl:9: the cause}. */
    public String message() {
        return file + ":" + line + ": " + cause;
    }

    /** For work that stops at the first mistake. */
    @SuppressWarnings("DoNotCallSuggester") // Throwing is its job.
    public static void raise(Mistake mistake) {
        throw new RuleFailureException(mistake.message());
    }
}
