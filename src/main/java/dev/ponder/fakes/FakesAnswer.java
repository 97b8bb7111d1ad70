package dev.ponder.fakes;

import dev.ponder.coins.Weight;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What the weighings show. Coins are always in the order in which the problem lists them.
 *
 * @param candidates exactly the ways that things can be
 * @param marks each coin with its mark, or none for a contradiction
 * @param conflict for a contradiction, the numbers of the weighings that it rests on
 * @param next empty unless advice was asked for, something is left to find, and some weighing helps
 */
public record FakesAnswer(
        Status status,
        List<Candidate> candidates,
        Map<String, Mark> marks,
        List<Integer> conflict,
        Optional<Next> next) {
    public enum Status {
        /** All candidates have the same coins. */
        IDENTIFIED,
        AMBIGUOUS,
        /** There is no candidate. */
        CONTRADICTION
    }

    /** Whether a coin is false in no candidate, in all, or in some. */
    public enum Mark {
        GENUINE,
        FALSE,
        SUSPECT
    }

    /**
     * One way that things can be.
     *
     * @param weight null if no coin is false
     * @param lies the numbers of the weighings that would be wrong
     */
    public record Candidate(List<String> coins, @Nullable Weight weight, List<Integer> lies) {}

    /**
     * The weighing to make next. Both counts include it.
     *
     * @param atLeast no strategy is sure to need fewer weighings
     * @param atMost a strategy that begins with it is sure to need no more; empty if none was found
     */
    public record Next(List<String> left, List<String> right, int atLeast, OptionalInt atMost) {}
}
