package dev.ponder.app.judge;

import static dev.ponder.internal.text.Words.count;

import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Mark;
import dev.ponder.coins.Result;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.packs.coins.notation.CoinNames;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.function.Consumer;

/** Counterfeit Dollar, also UVa 608: a count of cases, and then three weighings of the coins A to L for each. */
final class Poj1013 {
    private static final int WEIGHINGS = 3;
    private static final CoinNames COINS = new CoinNames(CoinProblem.A_TO_L, "");

    private Poj1013() {}

    static void read(Rows rows, Consumer<Judge.Case> cases) {
        rows.forEachCase(true, done -> {
            CoinProblem.Builder problem = CoinProblem.builder();
            for (int weighed = 0; weighed < WEIGHINGS; weighed++) {
                if (weighed > 0 && !rows.advance()) {
                    throw rows.endsEarly(
                            Words.number(done) + " and " + count(weighed, "weighing"), "three weighings for each case");
                }
                addWeighing(rows, problem);
            }
            cases.accept(rows.placed(reasoner -> {
                Solution<CoinAnswer> decided = CoinPack.decide(reasoner, problem.build());
                return new Judge.Ruling(output(decided), decided);
            }));
        });
    }

    private static void addWeighing(Rows rows, CoinProblem.Builder problem) {
        List<String> words = rows.words("LEFT RIGHT RESULT, such as ABCD EFGH even", 3);
        Result result = Result.parse(words.get(2))
                .orElseThrow(
                        () -> rows.error("the result is " + Words.quote(words.get(2)) + "; expected up, down or even"));
        rows.here(() -> problem.weighing(COINS.pan(words.get(0)), COINS.pan(words.get(1)), result));
    }

    /** The judge promises one coin and its weight. Where a case breaks that promise, this says how. */
    private static String output(Solution<CoinAnswer> decided) {
        return decided.answer() instanceof CoinAnswer.Identified found && found.weight() != Mark.UNKNOWN
                ? found.coin() + " is the counterfeit coin and it is " + Words.label(found.weight()) + "."
                : CoinPack.plainAnswer(decided.decision());
    }
}
