package dev.ponder.coins;

import dev.ponder.internal.text.TypedText;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the scale showed. */
public enum Result {
    BALANCED,
    LEFT_HEAVY,
    RIGHT_HEAVY;

    /** The words that {@link #parse} takes, for a message. */
    public static final String WORDS =
            "even, up or down (what the right pan did), " + "or balanced, left-heavy or right-heavy, or =, > or <";

    private static final Pattern ONE_PAN =
            Pattern.compile("(left|right)[ _-]*+(?:(?:pan|side)[ _-]*+)?(?:(?:is|was)[ _-]*+)?"
                    + "(?:(heavy|heavier|down|sank|sinks)|light|lighter|up|rose|rises)");

    /** Returns the sign that stands between the left pan and the right in typed input. */
    public String sign() {
        return this == BALANCED ? "=" : this == LEFT_HEAVY ? ">" : "<";
    }

    /** Reads a result in any letter case. {@code up} and {@code down} say what the right pan did, unless a pan is named. */
    public static Optional<Result> parse(String word) {
        String text = TypedText.plain(word).strip().toLowerCase(Locale.ROOT);
        return switch (text) {
            case "balanced", "even", "=", "balance", "balances", "equal" -> Optional.of(BALANCED);
            case "left-heavy", "up", ">" -> Optional.of(LEFT_HEAVY);
            case "right-heavy", "down", "<" -> Optional.of(RIGHT_HEAVY);
            default -> ofOnePan(text);
        };
    }

    private static Optional<Result> ofOnePan(String text) {
        Matcher words = ONE_PAN.matcher(text);
        return words.matches()
                ? Optional.of(words.group(1).equals("left") == (words.group(2) != null) ? LEFT_HEAVY : RIGHT_HEAVY)
                : Optional.empty();
    }
}
