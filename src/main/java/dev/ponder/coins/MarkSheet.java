package dev.ponder.coins;

import java.util.List;

/**
 * Bookkeeping: what has been marked so far, which the shipped rules reach as the global {@code markSheet}. It decides nothing.
 * A rule says which coins are to have a mark, and is given the facts to insert for those of which that is news.
 *
 * <p>That is one fact for all of them. If a custom rule can see the marks, it is a fact for each,
 * and a coin whose {@link Coin} has been deleted is passed over.
 */
public interface MarkSheet {
    List<GenuineMark> genuine(List<String> coins);

    List<WeightMark> light(List<String> coins);

    List<WeightMark> heavy(List<String> coins);

    /** Gives every coin a weight. */
    List<WeightMark> every(Weight weight);

    /** Returns whether the weighings are to be read one at a time, in their order. */
    boolean takesTurns();

    /** Returns the problem's other coins. */
    List<String> allBut(List<String> coins);

    List<String> inBoth(List<?> some, List<?> others);

    /** Returns the coins that none of some {@link GenuineMark}s clears. */
    List<String> notClearedBy(List<?> marks);
}
