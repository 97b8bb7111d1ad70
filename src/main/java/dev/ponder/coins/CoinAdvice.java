package dev.ponder.coins;

import java.util.List;
import java.util.Optional;

/**
 * What the weighings show, and what to weigh next.
 *
 * @param next empty if at most one candidate is left, or if no weighing can settle it
 */
public record CoinAdvice(CoinAnswer answer, Optional<Next> next) {
    /**
     * A weighing that settles the matter soonest, in the worst case.
     *
     * @param atMost how many weighings, this one included, are sure to name the coin and its weight
     */
    public record Next(List<String> left, List<String> right, int atMost) {}

    /** Returns whether more than one candidate is left. */
    public boolean isOpen() {
        return answer.candidates().size() > 1;
    }
}
