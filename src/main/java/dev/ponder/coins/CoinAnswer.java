package dev.ponder.coins;

import java.util.List;
import java.util.Map;

/** What the weighings show. Coins are always in the order in which the problem lists them. */
public sealed interface CoinAnswer {
    /** Returns exactly the coins and weights that agree with every weighing. */
    List<Candidate> candidates();

    /** Returns each coin with its mark, or none for a contradiction. */
    default Map<String, Mark> marks() {
        return Map.of();
    }

    /**
     * One coin is left.
     *
     * @param weight {@link Mark#UNKNOWN} if both still fit, because the coin was never weighed
     */
    record Identified(String coin, Mark weight, List<Candidate> candidates, Map<String, Mark> marks)
            implements CoinAnswer {}

    /** Several coins are left. */
    record Ambiguous(List<Candidate> candidates, Map<String, Mark> marks) implements CoinAnswer {}

    /**
     * No coin is left.
     *
     * @param conflict the numbers of weighings that cannot all be true, with none to spare
     */
    record Contradiction(List<Integer> conflict) implements CoinAnswer {
        @Override
        public List<Candidate> candidates() {
            return List.of();
        }
    }
}
