package dev.ponder.testing;

import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.coins.Weight;
import dev.ponder.fakes.FakesAnswer;
import java.util.ArrayList;
import java.util.List;

/** Brute force: tries every coin at every weight on a simulated scale. */
public final class CoinOracle {
    private CoinOracle() {}

    public static Result shown(List<String> left, List<String> right, Candidate truth) {
        return FakesOracle.shown(
                left, right, new FakesAnswer.Candidate(List.of(truth.coin()), truth.weight(), List.of()));
    }

    public static List<Candidate> candidates(CoinProblem problem, List<Weighing> weighings) {
        List<Candidate> candidates = new ArrayList<>();
        for (String coin : problem.coins()) {
            for (Weight weight : Weight.values()) {
                Candidate truth = new Candidate(coin, weight);
                if ((problem.fake() == Fake.EITHER || problem.fake().name().equals(weight.name()))
                        && weighings.stream()
                                .allMatch(each -> shown(each.left(), each.right(), truth) == each.result())) {
                    candidates.add(truth);
                }
            }
        }
        return candidates;
    }
}
