package dev.ponder.internal.store;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Times as the log keeps them, and as a filter takes them. */
public final class LogTime {
    /** Always as many digits, so that times sort as text. */
    public static final DateTimeFormatter FORMAT = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private LogTime() {}

    /** Reads a day, which begins at midnight UTC, or a time with its offset. */
    public static Instant parse(String text) {
        // In a query string, the plus of an offset arrives as a space.
        String plain = text.strip().replaceFirst("^(.{10}) ", "$1T").replace(' ', '+');
        try {
            if (plain.matches("\\d{4}-.*")) {
                return plain.length() == "2026-12-25".length()
                        ? LocalDate.parse(plain).atStartOfDay(ZoneOffset.UTC).toInstant()
                        : OffsetDateTime.parse(plain).toInstant();
            }
        } catch (DateTimeException e) {
            throw new BadInputException(notATime(text), e);
        }
        throw new BadInputException(notATime(text));
    }

    private static String notATime(String text) {
        return Words.quote(text) + "; expected a day or a time, such as 2026-12-25 or 2026-12-25T09:30:00Z";
    }
}
