package dev.ponder.app.store;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which records are wanted. What is null lets all through.
 *
 * @param rule the name of a rule that the decision used
 */
public record LogFilter(
        @Nullable String pack,
        @Nullable String status,
        @Nullable String rule,
        @Nullable Instant since) {
    public static final LogFilter ALL = new LogFilter(null, null, null, null);

    /** Always as many digits, so that times sort as text. */
    public static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private static final List<String> STATUSES = Packs.statuses();

    public LogFilter {
        if (status != null && !STATUSES.contains(status)) {
            throw new BadInputException(
                    "there is no status " + Words.quote(status) + "; " + Spelling.hint(status, STATUSES));
        }
        if (pack != null && pack.contains("\0")) {
            throw new BadInputException("the pack is " + Words.quote(pack) + "; expected a folder's name");
        }
    }

    /** Reads a day, which begins at midnight UTC, or a time with its offset. */
    public static Instant time(String text) {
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

    /** Returns a condition to put after another in a WHERE clause, and adds its parameters to a list. */
    String and(List<Object> values) {
        List<String> conditions = new ArrayList<>(List.of(""));
        if (pack != null) {
            conditions.add("pack = ?");
            values.add(pack);
        }
        if (status != null) {
            conditions.add("status = ?");
            values.add(status);
        }
        if (rule != null) {
            // A test for a whole item of the list, in the SQL that both databases have. LIKE ignores case in SQLite.
            conditions.add("replace(',' || substr(rules_used, 2, length(rules_used) - 2) || ',', ?, '')"
                    + " <> ',' || substr(rules_used, 2, length(rules_used) - 2) || ','");
            values.add("," + Json.array().add(rule).get(0) + ",");
        }
        if (since != null) {
            conditions.add("time >= ?");
            values.add(TIME.format(since));
        }
        return String.join(" AND ", conditions);
    }
}
