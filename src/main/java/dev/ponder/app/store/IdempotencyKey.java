package dev.ponder.app.store;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A client's {@code Idempotency-Key}. The header's specification writes it as a quoted string, and many clients send it
 * bare. The log keeps it as it was sent, and finds it in either spelling.
 */
public record IdempotencyKey(String sent) {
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

    /** Returns the key itself, which is the same for both spellings. */
    String value() {
        return valueOf(sent);
    }

    /** Returns its other spelling. A value that itself looks quoted has only one. */
    String respelt() {
        String value = value();
        if (value.equals(sent)) {
            return '"' + value.replaceAll("[\"\\\\]", "\\\\$0") + '"';
        }
        return QUOTED.matcher(value).matches() ? sent : value;
    }
}
