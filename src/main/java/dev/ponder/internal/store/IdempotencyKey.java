package dev.ponder.internal.store;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A client's {@code Idempotency-Key}. The header's specification writes it as a quoted string, and many clients send it
 * bare. The log keeps it as it was sent, and finds it in either spelling. It is its caller's own.
 */
public record IdempotencyKey(String sent, @Nullable String caller) {
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]|\\\\[\"\\\\])*+)\"");

    public IdempotencyKey {
        if (!valueOf(sent).matches("[ -~]{1,255}")) {
            throw new BadInputException("the Idempotency-Key is " + Words.quote(sent)
                    + "; expected 1 to 255 characters of printable ASCII");
        }
    }

    private static String valueOf(String sent) {
        Matcher quoted = QUOTED.matcher(sent);
        return quoted.matches() ? quoted.group(1).replaceAll("\\\\(.)", "$1") : sent;
    }

    /** No key has a tab in it. */
    private String owned(String spelling) {
        return caller == null ? spelling : caller + "\t" + spelling;
    }

    String stored() {
        return owned(sent);
    }

    /** Returns what is the same for both spellings. */
    String value() {
        return owned(valueOf(sent));
    }

    /** Returns its other spelling, as that is stored. A value that itself looks quoted has only one. */
    String respelt() {
        String value = valueOf(sent);
        if (value.equals(sent)) {
            return owned('"' + value.replaceAll("[\"\\\\]", "\\\\$0") + '"');
        }
        return owned(QUOTED.matcher(value).matches() ? sent : value);
    }
}
