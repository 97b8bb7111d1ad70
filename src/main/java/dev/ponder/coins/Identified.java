package dev.ponder.coins;

import dev.ponder.engine.Verdict;

/** The verdict when one coin is left. Its weight is {@link Mark#UNKNOWN} when both still fit. */
public record Identified(String coin, Mark weight) implements Verdict {
    public Identified(String coin, Weight weight) {
        this(coin, weight == Weight.LIGHT ? Mark.LIGHT : Mark.HEAVY);
    }
}
