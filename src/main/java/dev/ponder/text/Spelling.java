package dev.ponder.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Suggests what a misspelt word was meant to be. */
public final class Spelling {
    private static final int LONGEST_WORD = 80;

    private Spelling() {}

    /** Returns the end of a message: the nearest known word if one is close, and otherwise all of them. */
    public static String hint(String word, Collection<String> known) {
        return nearest(word, known)
                .map(near -> "did you mean " + Words.quote(near) + "?")
                .orElseGet(() -> "expected "
                        + Words.or(known.stream().map(Words::shorten).toList()));
    }

    /** Returns the nearest known word, if one is close. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        if (word.length() > LONGEST_WORD) {
            return Optional.empty();
        }
        return known.stream()
                .filter(other -> other.length() <= LONGEST_WORD && distance(word, other) <= word.length() / 2)
                .min(Comparator.comparingInt(other -> distance(word, other)));
    }

    /** Levenshtein's distance, without regard to case. */
    private static int distance(String word, String other) {
        String from = word.toLowerCase(Locale.ROOT);
        String to = other.toLowerCase(Locale.ROOT);
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
