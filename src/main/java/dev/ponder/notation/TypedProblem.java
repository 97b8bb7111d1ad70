package dev.ponder.notation;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.text.Lines;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A coin problem that was typed or saved from a spreadsheet.
 *
 * @param coinsAssumed whether nothing named the coins, so that they were taken to be A to L
 */
public record TypedProblem(CoinProblem problem, boolean coinsAssumed) {

    /**
     * Reads a whole input.
     *
     * @param coins the coins, if they were named outside it
     */
    public static TypedProblem read(Lines input, @Nullable List<String> coins, Fake fake) {
        return new Sheet(input, true).toProblem(coins, fake);
    }

    /** The same, for weighings that have not been made. Each is given the result {@code BALANCED}, to be ignored. */
    public static TypedProblem readWithoutResults(Lines input, @Nullable List<String> coins, Fake fake) {
        return new Sheet(input, false).toProblem(coins, fake);
    }
}
