package dev.ponder.internal.packs.coins.notation;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Weighing;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.packs.coins.SavedRecords;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A coin problem that was typed or saved from a spreadsheet.
 *
 * @param coinsAssumed whether nothing named the coins, so that they were taken to be A to L
 * @param remarks a sentence for each row that was no weighing
 * @param doubted by their numbers, the weighings that look void, each with the error to give unless a rule sets it aside
 */
public record TypedProblem(
        CoinProblem problem, boolean coinsAssumed, List<String> remarks, Map<Integer, BadInputException> doubted) {
    /** Refuses a decision that rests on a guess at what the input meant. */
    public void requireNoGuessIn(Decision decision) {
        if (!doubted.isEmpty()) {
            SavedRecords records = new SavedRecords(decision);
            doubted.forEach((number, doubt) -> {
                if (records.whyLeftOut(number).isEmpty()) {
                    throw doubt;
                }
            });
        }
        // A coin that no weighing names is there only because the coins were taken to be A to L.
        for (String coin : coinsAssumed && !problem.weighings().isEmpty() ? problem.coins() : List.<String>of()) {
            if (!decision.answer().path("marks").path(coin).asText("genuine").equals("genuine")
                    && problem.weighings().stream()
                            .noneMatch(weighing -> weighing.onScale().contains(coin))) {
                throw listNeeded("a coin that was never weighed may be false", OPTION_OR_LINE);
            }
        }
    }

    /** How a command's user can name the coins. */
    public static final String OPTION_OR_LINE = "--coins or a line";

    /**
     * Reads a whole input.
     *
     * @param coins the coins, if they were named outside it
     * @param naming how its author can name them, for a message
     */
    public static TypedProblem read(Lines input, @Nullable List<String> coins, Fake fake, String naming) {
        return readLots(input, coins, fake, naming, ColumnUses.NONE).get(0);
    }

    /** The same, with a problem for each lot in the order of their first rows, or else just one. */
    public static List<TypedProblem> readLots(
            Lines input, @Nullable List<String> coins, Fake fake, String naming, ColumnUses uses) {
        List<TypedProblem> lots = new WeighingsReader(input, true, uses).toProblems(coins, fake, naming);
        for (TypedProblem typed : lots) {
            List<Weighing> weighings = typed.problem.weighings();
            // After a tilt the false coin is one that was named. Without one it is any that was not.
            if (typed.coinsAssumed && !weighings.isEmpty() && weighings.stream().allMatch(Weighing::isBalanced)) {
                throw listNeeded(
                                "no weighing "
                                        + typed.problem
                                                .by()
                                                .map(lot -> "of " + lot + " "
                                                        + Words.quote(weighings
                                                                .get(0)
                                                                .notes()
                                                                .getOrDefault(lot, "")) + " ")
                                                .orElse("")
                                        + "tilts",
                                naming)
                        .at(input.source());
            }
        }
        return lots;
    }

    /** Returns the error for an input that names no coins, where taking them to be A to L would decide the answer. */
    public static BadInputException listNeeded(String because, String naming) {
        return new BadInputException(because + ", so the answer turns on which coins there are; expected " + naming
                + " such as \"coins: A-L\"");
    }

    /** The same, for weighings that have not been made. Each is given the result {@code BALANCED}, to be ignored. */
    public static TypedProblem readWithoutResults(Lines input, @Nullable List<String> coins, Fake fake) {
        return new WeighingsReader(input, false, ColumnUses.NONE)
                .toProblems(coins, fake, OPTION_OR_LINE)
                .get(0);
    }
}
