package dev.ponder.coins;

import dev.ponder.internal.text.TypedText;
import java.util.Locale;
import java.util.Optional;

/** What the scale showed. */
public enum Result {
    BALANCED,
    LEFT_HEAVY,
    RIGHT_HEAVY;

    /** The words that {@link #parse} takes, for a message. */
    public static final String WORDS =
            "even, up or down (what the right pan did), " + "or balanced, left-heavy or right-heavy, or =, > or <";

    /** Returns the sign that stands between the left pan and the right in typed input. */
    public String sign() {
        return this == BALANCED ? "=" : this == LEFT_HEAVY ? ">" : "<";
    }

    /** Reads a result in any letter case. {@code up} and {@code down} say what the right pan did. */
    public static Optional<Result> parse(String word) {
        return switch (TypedText.plain(word).strip().toLowerCase(Locale.ROOT)) {
            case "balanced", "even", "=" -> Optional.of(BALANCED);
            case "left-heavy", "up", ">" -> Optional.of(LEFT_HEAVY);
            case "right-heavy", "down", "<" -> Optional.of(RIGHT_HEAVY);
            default -> Optional.empty();
        };
    }
}
