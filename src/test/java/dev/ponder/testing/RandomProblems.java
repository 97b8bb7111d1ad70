package dev.ponder.testing;

import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weight;
import dev.ponder.pouring.PouringProblem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Small problems of every shape, from a seeded source. */
public final class RandomProblems {
    private RandomProblems() {}

    private static <T> T oneOf(T[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }

    /** One to nine coins and up to six weighings. Half of the problems have a scale that sometimes lies. */
    public static CoinProblem coins(Random random) {
        List<String> names = IntStream.rangeClosed(1, 1 + random.nextInt(9))
                .mapToObj(i -> "c" + i)
                .toList();
        Fake fake = random.nextBoolean() ? Fake.EITHER : oneOf(Fake.values(), random);
        Weight weight = fake == Fake.EITHER ? oneOf(Weight.values(), random) : Weight.valueOf(fake.name());
        Candidate truth = new Candidate(names.get(random.nextInt(names.size())), weight);
        boolean honest = random.nextBoolean();
        CoinProblem.Builder problem = CoinProblem.builder().coins(names).fake(fake);
        for (int left = names.size() == 1 ? 0 : random.nextInt(7); left > 0; left--) {
            List<String> shuffled = new ArrayList<>(names);
            Collections.shuffle(shuffled, random);
            int size = 1 + random.nextInt(names.size() / 2);
            List<String> one = shuffled.subList(0, size);
            List<String> other = shuffled.subList(size, 2 * size);
            boolean lie = !honest && random.nextInt(3) == 0;
            problem.weighing(one, other, lie ? oneOf(Result.values(), random) : CoinOracle.shown(one, other, truth));
        }
        return problem.build();
    }

    /** One to four vessels, any of which may have no capacity, with any start, any goal, and perhaps a tap or drain. */
    public static PouringProblem pouring(Random random) {
        int scale = random.nextInt(5) == 0 ? 2 : 1;
        long[] capacities = random.longs(1 + random.nextInt(4), 0, 9)
                .map(size -> size * scale)
                .toArray();
        boolean firstFull = random.nextBoolean();
        PouringProblem.Builder problem =
                PouringProblem.builder().tap(random.nextInt(3) == 0).drain(random.nextInt(3) == 0);
        for (int i = 0; i < capacities.length; i++) {
            problem.vessel(
                    capacities[i], firstFull ? (i == 0 ? capacities[i] : 0) : random.nextLong(capacities[i] + 1));
        }
        return switch (random.nextInt(4)) {
            case 0 -> problem.split(1 + random.nextInt(capacities.length)).build();
            case 1 -> problem.measure(random.nextInt(10)).build();
            case 2 ->
                problem.measure(random.nextInt(8), Character.toString('A' + random.nextInt(capacities.length)))
                        .build();
            default ->
                problem.amounts(LongStream.of(capacities)
                                .map(size -> random.nextLong(size + 1))
                                .toArray())
                        .build();
        };
    }
}
