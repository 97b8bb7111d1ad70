package dev.ponder.advice;

import dev.ponder.engine.Sequel;
import java.util.List;

/**
 * The weighing to make next, with how many candidates each of its results would leave.
 *
 * @param atMost how many weighings, this one included, are sure to name the coin and its weight
 */
public record Advice(List<String> left, List<String> right, int leftHeavy, int balanced, int rightHeavy, int atMost)
        implements Sequel {
    /** Names the coins for a proposal. */
    public Advice(Proposal chosen, Piles piles) {
        this(
                piles.take(chosen.left(), Pan.EMPTY),
                piles.take(chosen.right(), chosen.left()),
                chosen.leftHeavy(),
                chosen.balanced(),
                chosen.rightHeavy(),
                1 + thirdsToOne(chosen.worst()));
    }

    /** Returns how often a number must be cut to a third, rounding up, until it is one. */
    private static int thirdsToOne(int candidates) {
        return candidates <= 1 ? 0 : 1 + thirdsToOne((candidates + 2) / 3);
    }
}
