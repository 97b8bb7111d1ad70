package dev.ponder.bench;

import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weight;
import dev.ponder.internal.text.Words;
import dev.ponder.testing.CoinOracle;
import dev.ponder.testing.FakesOracle;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.OwnRules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The benchmarks' inputs, which are the same every time. */
final class Workloads {
    private static final Map<Result, String> WORDS =
            Map.of(Result.BALANCED, "even", Result.LEFT_HEAVY, "up", Result.RIGHT_HEAVY, "down");
    private static final List<Candidate> TWENTY_FOUR = CoinProblem.A_TO_L.stream()
            .flatMap(coin -> Stream.of(Weight.values()).map(weight -> new Candidate(coin, weight)))
            .toList();

    private Workloads() {}

    record DollarCase(String weighings, Candidate truth) {
        String answer() {
            return truth.coin() + " is the counterfeit coin and it is " + Words.label(truth.weight()) + ".\n";
        }
    }

    /** Returns distinct cases of POJ 1013, each with one answer. */
    static List<DollarCase> dollarCases(int count) {
        Random random = new Random(1013);
        Set<DollarCase> cases = new LinkedHashSet<>();
        List<String> coins = new ArrayList<>(CoinProblem.A_TO_L);
        while (cases.size() < count) {
            Candidate truth = TWENTY_FOUR.get(random.nextInt(TWENTY_FOUR.size()));
            List<Candidate> fitting = new ArrayList<>(TWENTY_FOUR);
            StringBuilder text = new StringBuilder();
            for (int weighing = 0; weighing < 3; weighing++) {
                Collections.shuffle(coins, random);
                int size = 1 + random.nextInt(6);
                List<String> left = coins.subList(0, size);
                List<String> right = coins.subList(size, 2 * size);
                Result result = CoinOracle.shown(left, right, truth);
                fitting.removeIf(other -> CoinOracle.shown(left, right, other) != result);
                text.append(String.join("", left) + " " + String.join("", right) + " " + WORDS.get(result) + "\n");
            }
            if (fitting.size() == 1) {
                cases.add(new DollarCase(text.toString(), truth));
            }
        }
        return List.copyOf(cases);
    }

    static String poj1013(List<DollarCase> cases) {
        return cases.stream().map(DollarCase::weighings).collect(Collectors.joining("", cases.size() + "\n", ""));
    }

    /** Returns every legal input: S up to 100, and two cups that hold S between them. */
    static String hdu1495() {
        return IntStream.rangeClosed(2, 100)
                .boxed()
                .flatMap(s -> IntStream.range(1, s).mapToObj(n -> s + " " + n + " " + (s - n) + "\n"))
                .collect(Collectors.joining("", "", "0 0 0\n"));
    }

    /** Returns typed weighings of a random third of the coins against another, with coin 1 heavy. */
    static String thirds(int coinCount, int weighings) {
        Random random = new Random(3);
        List<String> coins = new ArrayList<>(
                IntStream.rangeClosed(1, coinCount).mapToObj(String::valueOf).toList());
        StringBuilder text = new StringBuilder("coins: 1-" + coinCount + "\n");
        for (int i = 0; i < weighings; i++) {
            Collections.shuffle(coins, random);
            List<String> left = coins.subList(0, coinCount / 3);
            List<String> right = coins.subList(coinCount / 3, coinCount / 3 * 2);
            Result result = CoinOracle.shown(left, right, new Candidate("1", Weight.HEAVY));
            text.append(String.join(",", left) + " " + String.join(",", right) + " " + WORDS.get(result) + "\n");
        }
        return text.toString();
    }

    /** Returns typed weighings of a random third of the coins against another, with some of them false. */
    static String randomWeighings(int coins, int fakes, int weighings) {
        return FakesOracle.weighAtRandom(new Random(3), coins, fakes, Fake.EITHER, weighings, Integer.MAX_VALUE)
                .weighings()
                .stream()
                .map(each -> String.join(",", each.left()) + each.result().sign() + String.join(",", each.right()))
                .collect(Collectors.joining("\n", "coins: 1-" + coins + "\n", "\n"));
    }

    /** Returns typed weighings in which the first coins balance, two by two. */
    static String pairs(int coins, int weighings) {
        return IntStream.range(0, weighings)
                .mapToObj(pair -> (2 * pair + 1) + " = " + (2 * pair + 2))
                .collect(Collectors.joining("\n", "coins: 1-" + coins + "\n", "\n"));
    }

    /** Returns problems of five loan applications, one a line, among which each of the rules has its share. */
    static String loans(int count) {
        Random random = new Random(5);
        StringBuilder text = new StringBuilder();
        for (int problem = 0; problem < count; problem++) {
            StringJoiner facts = new StringJoiner(",", "{'facts':[", "]}\n");
            for (int i = 1; i <= 5; i++) {
                facts.add(
                        "{'type':'Application','id':'A%d-%d','amount':%d.%02d,'appliedOn':'%s','borrower':{'born':'%s','income':%d,'address':{'postcode':'%s%d 2AB'}}}"
                                .formatted(
                                        problem,
                                        i,
                                        2000 + random.nextInt(200_000),
                                        random.nextInt(100),
                                        LocalDate.of(2026, 1, 1).plusDays(random.nextInt(365)),
                                        LocalDate.of(1970, 1, 1).plusDays(random.nextInt(17_000)),
                                        9000 + random.nextInt(60_000),
                                        random.nextInt(4) == 0 ? "S" : "N",
                                        1 + random.nextInt(9)));
            }
            text.append(Fixtures.quoted(facts.toString()));
        }
        return text.toString();
    }

    /** Returns the types that {@link #rates} needs. */
    static String rateTypes() {
        return OwnRules.HEADER + "declare Loan @given score : int end declare Offer @answer rate : int end\n";
    }

    /** Returns rules like the rows of a rate table. A score of 7775 gets the rate 777. */
    static String rates(int rules) {
        return IntStream.range(0, rules)
                .mapToObj(i ->
                        "rule \"Rate_%d\"\nwhen\n    Loan( score >= %d, score < %d )\nthen\n    insert( new Offer( %d ) );\nend\n"
                                .formatted(i + 8, 10 * i, 10 * i + 10, i))
                .collect(Collectors.joining("\n", "package p;\n", ""));
    }
}
