package dev.ponder.internal.packs.coins.notation;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.limits.SizeLimit;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a list of coins: {@code A-L}, {@code 1 to 100}, {@code a,b,c}, a mix of these, or just how many. */
public final class CoinList {
    private static final String DASH = "(?:[-\u2013]|\\.\\.)";
    private static final Pattern NUMBERS = Pattern.compile("([^\\d\\s]*)(\\d+)" + DASH + "\\1(\\d+)");
    private static final Pattern LETTERS = Pattern.compile("([A-Z])" + DASH + "([A-Z])|([a-z])" + DASH + "([a-z])");

    private static final Pattern COUNT = Pattern.compile("(?i)([1-9]\\d*|[1-9]\\d{0,2}(?:,000)+)(?:\\s*coins?)?");
    private static final Pattern TO =
            Pattern.compile("(?i)(?<![^\\s,;])([^\\s,;]++)\\s++(?:to|through|thru)\\s++([^\\s,;]++)");

    private CoinList() {}

    /** Commas or semicolons part the names, so a name may have spaces in it. With neither, spaces do. */
    public static List<String> parse(String list) {
        String text = withRanges(TypedText.plain(list).strip());
        String closed = text.replaceAll("(?<!\\s)\\s++(" + DASH + ")\\s+", "$1");
        String[] items = text.matches("(?s).*[,;].*") ? text.split("[,;]", -1) : closed.split("\\s+", -1);
        List<String> names = new ArrayList<>();
        for (String item : items) {
            if (!item.isBlank()) {
                List<String> range = range(item.strip());
                names.addAll(range.isEmpty() ? List.of(item.strip()) : range);
                CoinLimits.COINS.check(names.size());
            }
        }
        if (names.isEmpty()) {
            throw new BadInputException("the list of coins is empty; expected names such as A-L, 1-100 or a,b,c");
        }
        if (names.contains("to") && !text.matches("(?s).*[,;].*")) {
            throw new BadInputException("\"to\" joins no range here; expected one such as 1 to 12, or c01 to c12");
        }
        return names;
    }

    /** Nobody means {@code 12} as one coin, or {@code 1 to 12} as three. */
    private static String withRanges(String list) {
        Matcher count = COUNT.matcher(list);
        return count.matches()
                ? "1-" + count.group(1).replace(",", "")
                : TO.matcher(list).replaceAll(words -> {
                    String range = words.group(1) + "-" + words.group(2);
                    return Matcher.quoteReplacement(ends(range).isEmpty() ? words.group() : range);
                });
    }

    /** Returns the names that a range such as {@code 1-9} or {@code c01-c12} stands for, or none if it is no range. */
    static List<String> range(String item) {
        List<String> names = new ArrayList<>();
        Matcher numbers = NUMBERS.matcher(item);
        Matcher letters = LETTERS.matcher(item);
        if (numbers.matches()) {
            long first = TypedText.wholeNumber(numbers.group(2), "the start of the range");
            long last = TypedText.wholeNumber(numbers.group(3), "the end of the range");
            requireAscending(first <= last, item);
            SizeLimit.NAME.check(numbers.end(2));
            CoinLimits.COINS.check(last == Long.MAX_VALUE ? last : last - first + 1);
            for (long number = first; number <= last; number++) {
                String digits = Long.toString(number);
                names.add(numbers.group(1)
                        + "0".repeat(Math.max(0, numbers.group(2).length() - digits.length()))
                        + digits);
            }
        } else if (letters.matches()) {
            char first = item.charAt(0);
            char last = item.charAt(item.length() - 1);
            requireAscending(first <= last, item);
            for (char letter = first; letter <= last; letter++) {
                names.add(String.valueOf(letter));
            }
        }
        return names;
    }

    /** Returns the first and the last name of a range without spelling it out, or none if it is no range. */
    static List<String> ends(String item) {
        Matcher numbers = NUMBERS.matcher(item);
        if (numbers.matches()) {
            return List.of(numbers.group(1) + numbers.group(2), numbers.group(1) + numbers.group(3));
        }
        return LETTERS.matcher(item).matches()
                ? List.of(item.substring(0, 1), item.substring(item.length() - 1))
                : List.of();
    }

    private static void requireAscending(boolean ascending, String item) {
        if (!ascending) {
            throw new BadInputException("the range " + quote(item) + " runs backwards; expected its first coin first");
        }
    }
}
