package dev.ponder.log;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.model.SubjectField;
import dev.ponder.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Who asked for a decision, and about whom.
 *
 * @param subject null leaves it to the {@code subject} of the pack's pack.yaml
 */
public record Origin(@Nullable String caller, @Nullable String subject) {
    public static final Origin UNKNOWN = new Origin(null, null);

    /** Throws {@link BadInputException} unless each is one line of 1 to 256 characters. */
    public Origin {
        caller = plain("caller", caller);
        subject = plain("subject", subject);
    }

    private static @Nullable String plain(String what, @Nullable String name) {
        if (name != null && !name.strip().matches("[^\\p{Cc}\\p{Cs}]{1,256}")) {
            throw new BadInputException(
                    "the " + what + " is " + Words.quote(name) + "; expected one line of 1 to 256 characters");
        }
        return name == null ? null : SubjectField.plain(name);
    }
}
