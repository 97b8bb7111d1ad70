package dev.ponder.app.sheets;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads a date as people write it, with or without a time, and refuses one that can be read in two ways. */
public final class Dates {
    private static final Pattern WITH_TIME =
            Pattern.compile("(?i)(.*?)(?:^|,? |T)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(\\.\\d{1,9})?)? ?([ap]m)?");
    private static final Pattern PARTS = Pattern.compile(
            "(?i)(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(\\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?([-/. ]) ?(\\d\\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ] ?(\\d{1,4})");
    private static final int MONTHS = 12;

    /** Which of the first two numbers is the day. */
    public enum Order {
        DMY,
        MDY
    }

    private Dates() {}

    /** Returns null if it is no date. A time alone is on the first day of 1970. */
    static @Nullable LocalDateTime read(String text, @Nullable Order order, Asker asker) {
        Matcher timed = WITH_TIME.matcher(text);
        try {
            if (!timed.matches()) {
                return Optional.ofNullable(dateOf(text, order, asker))
                        .map(LocalDate::atStartOfDay)
                        .orElse(null);
            }
            int hour = Integer.parseInt(timed.group(2));
            LocalTime time = LocalTime.parse("%02d:%s:%s%s"
                    .formatted(
                            timed.group(6) == null
                                    ? hour
                                    : hour % 12 + (timed.group(6).equalsIgnoreCase("pm") ? 12 : 0),
                            timed.group(3),
                            Objects.requireNonNullElse(timed.group(4), "00"),
                            Objects.requireNonNullElse(timed.group(5), "")));
            return Optional.ofNullable(
                            timed.group(1).isEmpty() ? LocalDate.EPOCH : dateOf(timed.group(1), order, asker))
                    .map(time::atDate)
                    .orElse(null);
        } catch (DateTimeException | NumberFormatException e) {
            return null;
        }
    }

    private static @Nullable LocalDate dateOf(String text, @Nullable Order order, Asker asker) {
        Matcher parts = PARTS.matcher(text.replaceFirst("^((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)$", "$1-$2-$3"));
        if (!parts.matches()) {
            return null;
        }
        int first = numberOf(parts.group(1));
        int second = numberOf(parts.group(3));
        int last = Integer.parseInt(parts.group(4));
        if (parts.group(1).matches("\\d{4}")) {
            return LocalDate.of(first, second, last);
        }
        if (parts.group(4).length() < 4) {
            throw new BadInputException(Words.quote(text) + " has no century; expected a year of four digits");
        }
        boolean monthFirst = !NumberUtils.isDigits(parts.group(1));
        if (!monthFirst && NumberUtils.isDigits(parts.group(3))) {
            if (order == null
                    && first != second
                    && Math.max(first, second) <= MONTHS
                    && !parts.group(2).equals(".")) {
                throw new BadInputException(Words.quote(text) + " may be " + LocalDate.of(last, second, first) + " or "
                        + LocalDate.of(last, first, second) + "; expected " + asker.dates + " to say which");
            }
            monthFirst = order == null ? second > MONTHS : order == Order.MDY;
        }
        return monthFirst ? LocalDate.of(last, first, second) : LocalDate.of(last, second, first);
    }

    private static int numberOf(String part) {
        return Stream.of(Month.values())
                .filter(month -> month.name().startsWith(part.toUpperCase(Locale.ROOT)))
                .map(Month::getValue)
                .findFirst()
                .orElseGet(() -> Integer.parseInt(part));
    }
}
