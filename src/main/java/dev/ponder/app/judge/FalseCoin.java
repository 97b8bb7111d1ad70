package dev.ponder.app.judge;

import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Result;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * False coin: {@code N K}, and then for each weighing {@code P}, the two pans, and {@code <}, {@code >} or {@code =}.
 *
 * @param counted whether a count of cases comes first and blank lines part the answers, as in UVa 665 but not POJ 1029
 */
record FalseCoin(boolean counted) {
    void read(Rows rows, Consumer<Judge.Case> cases) {
        rows.forEachCase(counted, done -> {
            CoinProblem problem = read(rows);
            cases.accept(rows.placed(reasoner -> {
                Solution<CoinAnswer> decided = CoinPack.decide(reasoner, problem);
                String coin = decided.answer() instanceof CoinAnswer.Identified found ? found.coin() : "0";
                return new Judge.Ruling((counted && done > 0 ? "\n" : "") + coin, decided);
            }));
        });
    }

    private static CoinProblem read(Rows rows) {
        long[] sizes = rows.numbers("N", "K");
        CoinProblem.Builder problem = rows.here(() -> {
            CoinLimits.checkWeighings(sizes[0], sizes[1]);
            return CoinProblem.builder()
                    .coins(LongStream.rangeClosed(1, sizes[0])
                            .mapToObj(Long::toString)
                            .toList());
        });
        for (long weighed = 0; weighed < sizes[1]; weighed++) {
            if (!rows.advance()) {
                throw rows.error("K says " + Words.count(sizes[1], "weighing") + ", but the input ends after " + weighed
                        + "; expected P, the pans and a result");
            }
            addWeighing(rows, problem, sizes[0]);
        }
        return problem.build();
    }

    /** The numbers may run over several lines, and the result may follow them on theirs. */
    private static void addWeighing(Rows rows, CoinProblem.Builder problem, long coins) {
        List<String> words = new ArrayList<>(rows.words());
        long size = rows.here(() -> TypedText.wholeNumber(words.get(0), "P"));
        if (size < 1 || size > coins / 2) {
            throw rows.error("P is " + Words.shorten(words.get(0)) + "; expected from 1 to half of the "
                    + Words.count(coins, "coin"));
        }
        long line = rows.line();
        while (words.size() < 2 * size + 2
                && Result.parse(words.get(words.size() - 1)).isEmpty()) {
            if (!rows.advance()) {
                throw rows.error("the input ends within a weighing; expected " + 2 * size
                        + " coins after P, and then <, > or =");
            }
            words.addAll(rows.words());
        }
        String last = words.get(words.size() - 1);
        if (words.size() != 2 * size + 2 && Result.parse(last).isPresent()) {
            throw rows.errorAt(
                    line,
                    "P is " + size + ", but " + Words.count(words.size() - 2L, "coin") + " follow it; expected "
                            + 2 * size);
        }
        if (Result.parse(last).isEmpty()) {
            throw rows.error("the result is " + Words.quote(words.get((int) (2 * size + 1)))
                    + "; expected <, > or = after " + 2 * size + " coins");
        }
        rows.at(line, () -> {
            List<String> names = words.subList(1, words.size() - 1).stream()
                    .map(word -> name(word, coins))
                    .toList();
            return problem.weighing(
                    names.subList(0, (int) size),
                    names.subList((int) size, names.size()),
                    Result.parse(last).orElseThrow());
        });
    }

    private static String name(String word, long coins) {
        long number = TypedText.wholeNumber(word, "a coin");
        if (number < 1 || number > coins) {
            throw new BadInputException(
                    "there is no coin " + Words.quote(word) + "; expected a number from 1 to " + coins);
        }
        return Long.toString(number);
    }
}
