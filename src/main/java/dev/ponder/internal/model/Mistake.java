package dev.ponder.internal.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ponder.error.RuleFailureException;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong in a DRL file.
 *
 * @param source the text of that line, or of that cell
 * @param cell in a decision table, such as {@code Rates!C14}. The line is then its row
 */
public record Mistake(
        String file,
        int line,
        String source,
        String cause,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String cell) {
    public Mistake(String file, int line, String source, String cause) {
        this(file, line, source, cause, null);
    }

    public String place() {
        return cell == null ? file + ":" + line : file + ", " + cell;
    }

    /** Returns {@code coins/mine.drl:9: the cause}. */
    public String message() {
        return place() + ": " + cause;
    }

    /** For work that stops at the first mistake. */
    @SuppressWarnings("DoNotCallSuggester") // Throwing is its job.
    public static void raise(Mistake mistake) {
        throw new RuleFailureException(mistake.message());
    }
}
