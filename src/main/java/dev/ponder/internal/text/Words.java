package dev.ponder.internal.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Small pieces of English that read the same under every locale. */
public final class Words {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LIST = 24;

    private static final int SHORTEST_RUN = 6;
    private static final Pattern NUMBERED = Pattern.compile("(\\p{L}*)(\\d{1,18})");

    private Words() {}

    /** A list of names that a sentence shows as {@link #names} does. */
    public interface Names extends Collection<String> {}

    /** Returns {@code 5,000,000}. */
    public static String number(long value) {
        return value > -1000 && value < 1000 ? Long.toString(value) : String.format(Locale.ROOT, "%,d", value);
    }

    /** Returns {@code 1 move} or {@code 3 moves}. */
    public static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Returns {@code A, B and C}. A long list ends with how many more there are. */
    public static String and(Collection<?> items) {
        return series(items, "and");
    }

    /** Returns {@code A, B or C}. A long list ends with how many more there are. */
    public static String or(Collection<?> items) {
        return series(items, "or");
    }

    /** Returns {@code A B C}. A long list ends with how many more there are. */
    public static String names(Collection<String> names) {
        int more = names.size() - LONGEST_LIST;
        return more <= 0
                ? allNames(names)
                : allNames(names.stream().limit(LONGEST_LIST).toList()) + " and " + number(more) + " more";
    }

    /** Like {@link #names}, for a message: each name is short and tame. */
    public static String choices(Collection<String> names) {
        return names(names.stream().map(Words::shorten).toList());
    }

    /** Returns {@code A B C}, with commas if a name has a space in it. */
    public static String allNames(Collection<String> names) {
        return String.join(names.stream().anyMatch(name -> name.contains(" ")) ? ", " : " ", names);
    }

    /** Like {@link #allNames}, but with {@code 1-500} or {@code c01-c12} for a long run, as typed input takes it. */
    public static String runs(List<String> names) {
        List<String> parts = new ArrayList<>();
        for (int start = 0, end = 1; start < names.size(); start = end++) {
            while (end < names.size() && follows(names.get(end), names.get(end - 1))) {
                end++;
            }
            parts.addAll(
                    end - start >= SHORTEST_RUN
                            ? List.of(names.get(start) + "-" + names.get(end - 1))
                            : names.subList(start, end));
        }
        return allNames(parts);
    }

    private static boolean follows(String name, String previous) {
        Matcher numbered = NUMBERED.matcher(previous);
        if (!numbered.matches()) {
            return false;
        }
        String digits = String.valueOf(Long.parseLong(numbered.group(2)) + 1);
        return name.equals(numbered.group(1)
                + "0".repeat(Math.max(0, numbered.group(2).length() - digits.length()))
                + digits);
    }

    private static String series(Collection<?> items, String conjunction) {
        List<String> shown = new ArrayList<>();
        for (Iterator<?> rest = items.iterator(); rest.hasNext() && shown.size() < LONGEST_LIST; ) {
            shown.add(String.valueOf(rest.next()));
        }
        int more = items.size() - shown.size();
        if (more > 0) {
            return String.join(", ", shown) + " " + conjunction + " " + number(more) + " more";
        }
        int last = shown.size() - 1;
        return last < 1
                ? String.join("", shown)
                : String.join(", ", shown.subList(0, last)) + " " + conjunction + " " + shown.get(last);
    }

    /** Returns a user's text in quotes, short enough and tame enough for a one-line message. */
    public static String quote(String text) {
        return '"' + shorten(text) + '"';
    }

    /** Returns a user's text, short enough and tame enough for a one-line message. */
    public static String shorten(String text) {
        return shorten(text, LONGEST_QUOTE);
    }

    public static String shorten(String text, int longest) {
        boolean cut = text.codePointCount(0, text.length()) > longest;
        return printable(cut ? text.substring(0, text.offsetByCodePoints(0, longest)) + "..." : text);
    }

    /** Returns a user's text as one word of a command that is to be copied. */
    public static String forShell(String word) {
        return word.matches("[\\w./,=-]+") ? word : "'" + printable(word).replace("'", "'\\''") + "'";
    }

    /** Spells out what would break a line, command a terminal, reorder the text around it, or is no character in XML. */
    public static String printable(String text) {
        if (text.codePoints().noneMatch(Words::isUnruly)) {
            return text;
        }
        StringBuilder tame = new StringBuilder();
        text.codePoints().forEach(c -> tame.append(isUnruly(c) ? "\\u%04x".formatted(c) : Character.toString(c)));
        return tame.toString();
    }

    private static boolean isUnruly(int c) {
        return Character.isISOControl(c)
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069)
                || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
                || c == 0xfffe
                || c == 0xffff;
    }

    /** Returns an enum constant as it is written in JSON and in sentences: {@code left-heavy}. */
    public static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the constant that has a label, in any letter case. */
    public static <E extends Enum<E>> Optional<E> choice(Class<E> type, String label) {
        return Stream.of(type.getEnumConstants())
                .filter(choice -> label(choice).equalsIgnoreCase(label))
                .findFirst();
    }

    /** Returns an enum's labels as alternatives. */
    public static String labels(Class<? extends Enum<?>> type) {
        return or(Stream.of(type.getEnumConstants()).map(Words::label).toList());
    }

    /** Returns the text with its first letter in upper case. */
    public static String capitalize(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
