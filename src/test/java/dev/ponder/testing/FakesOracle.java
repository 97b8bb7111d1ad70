package dev.ponder.testing;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.coins.Weight;
import dev.ponder.fakes.FakesAnswer.Candidate;
import dev.ponder.fakes.FakesProblem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Brute force: puts every set of false coins, at each weight, on a scale that counts grams. */
public final class FakesOracle {
    private FakesOracle() {}

    public static Result shown(List<String> left, List<String> right, Candidate truth) {
        int difference = grams(left, truth) - grams(right, truth);
        return difference == 0 ? Result.BALANCED : difference > 0 ? Result.LEFT_HEAVY : Result.RIGHT_HEAVY;
    }

    private static int grams(List<String> pan, Candidate truth) {
        int falseCoin = truth.weight() == Weight.HEAVY ? 11 : 9;
        return pan.stream()
                .mapToInt(coin -> truth.coins().contains(coin) ? falseCoin : 10)
                .sum();
    }

    public static List<Candidate> candidates(FakesProblem problem) {
        List<Candidate> candidates = new ArrayList<>();
        add(problem, 0, List.of(), candidates);
        return candidates;
    }

    private static void add(FakesProblem problem, int from, List<String> fakes, List<Candidate> candidates) {
        for (Weight weight : fakes.isEmpty() ? new Weight[] {null} : Weight.values()) {
            Candidate truth = new Candidate(fakes, weight, List.of());
            List<Integer> lies = problem.coins().weighings().stream()
                    .filter(each -> shown(each.left(), each.right(), truth) != each.result())
                    .map(Weighing::number)
                    .toList();
            Fake known = problem.coins().fake();
            if (fakes.size() >= problem.min()
                    && lies.size() <= problem.lies()
                    && (weight == null || known == Fake.EITHER || known.name().equals(weight.name()))) {
                candidates.add(new Candidate(fakes, weight, lies));
            }
        }
        List<String> coins = problem.coins().coins();
        for (int next = from; fakes.size() < problem.max() && next < coins.size(); next++) {
            if (!problem.genuine().contains(coins.get(next))) {
                add(
                        problem,
                        next + 1,
                        Stream.concat(fakes.stream(), Stream.of(coins.get(next)))
                                .toList(),
                        candidates);
            }
        }
    }

    public static List<String> numbered(int coins) {
        return IntStream.rangeClosed(1, coins).mapToObj(String::valueOf).toList();
    }

    /** Weighs at random, with the first coins of a shuffle false. One result in so many is left to chance. */
    public static CoinProblem weighAtRandom(
            Random random, int coins, int fakes, Fake known, int weighings, int chance) {
        List<String> shuffled = new ArrayList<>(numbered(coins));
        Collections.shuffle(shuffled, random);
        boolean heavy = known == Fake.EITHER ? random.nextBoolean() : known == Fake.HEAVY;
        Candidate truth =
                new Candidate(List.copyOf(shuffled.subList(0, fakes)), heavy ? Weight.HEAVY : Weight.LIGHT, List.of());
        CoinProblem.Builder problem =
                CoinProblem.builder().coins(numbered(coins)).fake(known);
        for (int made = 0; made < weighings && coins > 1; made++) {
            Collections.shuffle(shuffled, random);
            int size = coins > 20 ? coins / 3 : 1 + random.nextInt(coins / 2);
            List<String> left = shuffled.subList(0, size);
            List<String> right = shuffled.subList(size, 2 * size);
            problem.weighing(
                    left,
                    right,
                    random.nextInt(chance) == 0 ? any(Result.values(), random) : shown(left, right, truth));
        }
        return problem.build();
    }

    public static <T> T any(T[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }
}
