package dev.ponder.internal.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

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

    private static int distance(String word, String other) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(word.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
    }
}
