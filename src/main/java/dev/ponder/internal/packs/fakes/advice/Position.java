package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.coins.Weighing;
import dev.ponder.engine.Fact;
import dev.ponder.fakes.Fakes;
import dev.ponder.fakes.Find;
import dev.ponder.internal.packs.fakes.cases.Standing;
import dev.ponder.internal.packs.fakes.cases.Truth;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Bookkeeping: the candidates that are left, at some point of a strategy. It is the same whether it was reached by play or read
 * from a problem, so advice that is followed keeps its promise.
 */
public final class Position implements Fact {
    /** Three to this power still fits a long. */
    private static final int MOST_WEIGHINGS = 39;

    final List<String> names;
    final List<Candidate> left;

    /** The coins that are false in some candidate, ascending. */
    final int[] suspects;

    /** For each of those, a hash of where it has been. Coins with the same one are interchangeable. */
    final long[] histories;

    private final boolean nameOnly;

    /** How many answers there are with no lie left, with one, and so on. */
    private final long[] answersByLies;

    /** A truth, with how many more results could be wrong if it were so. */
    record Candidate(Truth truth, int liesLeft) {}

    public static Position of(Fakes problem, Standing standing, Collection<?> weighings) {
        List<Weighing> made = weighings.stream()
                .map(Weighing.class::cast)
                .sorted(Comparator.comparingInt(Weighing::number))
                .toList();
        return new Position(
                problem.names(),
                problem.find() == Find.NAME,
                standing.truths().stream()
                        .map(truth -> new Candidate(
                                truth, problem.lies() - truth.wrong().size()))
                        .toList(),
                coin -> {
                    String name = problem.names().get(coin);
                    long history = 0;
                    for (Weighing each : made) {
                        history = historyAfter(
                                history,
                                each.left().contains(name) ? 1 : each.right().contains(name) ? -1 : 0);
                    }
                    return history;
                });
    }

    private Position(List<String> names, boolean nameOnly, List<Candidate> left, IntToLongFunction historyOf) {
        this.names = names;
        this.nameOnly = nameOnly;
        this.left = left;
        BitSet coins = new BitSet();
        int mostLies = 0;
        for (Candidate each : left) {
            for (int coin : each.truth.coins()) {
                coins.set(coin);
            }
            mostLies = Math.max(mostLies, each.liesLeft);
        }
        this.suspects = coins.stream().toArray();
        this.histories = IntStream.of(suspects).mapToLong(historyOf).toArray();
        this.answersByLies = new long[mostLies + 1];
        for (int i = 0; i < left.size(); i++) {
            answersByLies[
                    sharesAnswerWithNext(i)
                            ? Math.max(left.get(i).liesLeft, left.get(++i).liesLeft)
                            : left.get(i).liesLeft]++;
        }
    }

    private static long historyAfter(long history, int side) {
        return (history + side + 2) * 0x9e3779b97f4a7c15L;
    }

    /** The same coins at both weights stand side by side. */
    private boolean sharesAnswerWithNext(int candidate) {
        return nameOnly
                && candidate + 1 < left.size()
                && Arrays.equals(
                        left.get(candidate).truth.coins(),
                        left.get(candidate + 1).truth.coins());
    }

    public int candidates() {
        return left.size();
    }

    /** Returns how many different things there are to find. */
    public long answers() {
        return LongStream.of(answersByLies).sum();
    }

    /** Returns how much of the future so many weighings would have to cover. */
    public Room roomFor(int weighings) {
        long needed = 0;
        for (int lies = 0; lies < answersByLies.length; lies++) {
            for (int told = 0; told <= lies; told++) {
                needed += answersByLies[lies] * waysToLie(weighings, told);
            }
        }
        // Light and heavy give opposite results, so on an honest scale they share only the series in which all is
        // balanced.
        boolean honest = answersByLies.length == 1;
        return new Room(
                weighings,
                honest ? Math.max(needed, left.size() - 1) : needed,
                BigInteger.valueOf(3).pow(weighings).longValueExact());
    }

    /** Returns that for each number of weighings, up to more than any problem needs. */
    public List<Room> rooms() {
        return IntStream.rangeClosed(1, MOST_WEIGHINGS).mapToObj(this::roomFor).toList();
    }

    /** Returns in how many ways exactly so many of some results can be wrong. */
    static long waysToLie(int weighings, int lies) {
        long ways = 1;
        for (int told = 0; told < lies; told++) {
            ways = ways * 2 * (weighings - told) / (told + 1);
        }
        return ways;
    }

    /** Returns what is left after a result. The sides are those of the suspects: 1 for the left pan, -1 for the right and 0 for neither. */
    Position after(int[] sides, int result) {
        List<Candidate> rest = new ArrayList<>();
        for (Candidate each : left) {
            int tilt = 0;
            for (int coin : each.truth.coins()) {
                tilt += each.truth.sign() * sides[placeOf(coin)];
            }
            if (Integer.signum(tilt) == result) {
                rest.add(each);
            } else if (each.liesLeft > 0) {
                rest.add(new Candidate(each.truth, each.liesLeft - 1));
            }
        }
        return new Position(
                names, nameOnly, rest, coin -> historyAfter(histories[placeOf(coin)], sides[placeOf(coin)]));
    }

    int placeOf(int suspect) {
        return Arrays.binarySearch(suspects, suspect);
    }

    /** Returns whether any weighing would show something else for one candidate than for another. */
    public boolean isSeparable() {
        return looks().distinct().limit(2).count() > 1;
    }

    /** Returns whether two candidates with different answers would give the same result in any weighing. */
    public boolean isHopeless() {
        if (suspects.length < names.size()) {
            return false;
        }
        Map<BitSet, Truth> seen = new HashMap<>();
        return left.stream().map(Candidate::truth).anyMatch(truth -> {
            Truth alike = 2 * left.get(left.size() - 1).truth.coins().length < names.size()
                    ? null
                    : seen.putIfAbsent(heavierCoins(truth), truth);
            return alike != null && !(nameOnly && Arrays.equals(alike.coins(), truth.coins()));
        });
    }

    private Stream<BitSet> looks() {
        return left.stream().map(each -> heavierCoins(each.truth));
    }

    /** A scale sees only which coins are heavier than the others, so some light coins look like the rest being heavy. */
    private BitSet heavierCoins(Truth truth) {
        BitSet coins = new BitSet();
        IntStream.of(truth.coins()).forEach(coins::set);
        if (truth.sign() < 0) {
            coins.flip(0, names.size());
        }
        return coins.cardinality() == names.size() ? new BitSet() : coins;
    }

    /** Returns the first weighing that would be tried, were so many to be made. */
    public Split proposal(int weighings) {
        return new Split(this, EvenPans.find(this, weighings, 0), weighings);
    }
}
