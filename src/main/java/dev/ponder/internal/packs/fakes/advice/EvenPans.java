package dev.ponder.internal.packs.fakes.advice;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Deals the suspects onto the pans so that the three results weigh about the same in candidates. It moves a coin or two at
 * random and keeps what is no worse. The dice are seeded, so the same position and trial always give the same pans.
 */
final class EvenPans {
    private static final int MOVES_A_COIN = 40;

    private final Position position;
    private final int ballast;
    private final int[] sides;
    private final int[][] candidatesWith;
    private final int[] signs;
    private final int[] tilts;
    private final long[] shares;
    private final long[] loads = new long[3];
    private int excessOnLeft;
    private long dice;

    private EvenPans(Position position, int weighings, int trial) {
        this.position = position;
        this.ballast = position.names.size() - position.suspects.length;
        this.sides = new int[position.suspects.length];
        this.signs =
                position.left.stream().mapToInt(each -> each.truth().sign()).toArray();
        this.tilts = new int[signs.length];
        // What a candidate takes up after the result that it predicts, beyond what it does after the other two.
        this.shares = position.left.stream()
                .mapToLong(each -> Math.max(1, Position.waysToLie(weighings - 1, each.liesLeft())))
                .toArray();
        this.dice = 0x2545f4914f6cdd1dL * (trial + 1);
        loads[1] = LongStream.of(shares).sum() - (position.answers() < position.candidates() ? 1 : 0);
        int[] counts = new int[sides.length];
        position.left.forEach(
                each -> IntStream.of(each.truth().coins()).forEach(coin -> counts[position.placeOf(coin)]++));
        this.candidatesWith = IntStream.of(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int candidate = 0; candidate < signs.length; candidate++) {
            for (int coin : position.left.get(candidate).truth().coins()) {
                int place = position.placeOf(coin);
                candidatesWith[place][--counts[place]] = candidate;
            }
        }
    }

    /** Returns each suspect's side: 1 for the left pan, -1 for the right and 0 for neither. The position must be separable. */
    static int[] find(Position position, int weighings, int trial) {
        return new EvenPans(position, weighings, trial).deal();
    }

    private int[] deal() {
        long finest = LongStream.of(shares).min().orElse(1);
        for (long move = 0; !separates() || (move < (long) MOVES_A_COIN * sides.length && spread() > finest); move++) {
            double before = unevenness();
            int one = roll(sides.length);
            int other = roll(sides.length);
            int oneWas = sides[one];
            int otherWas = sides[other];
            put(one, (oneWas + 2 + roll(2)) % 3 - 1);
            if (Math.abs(excessOnLeft) > ballast || roll(2) == 0) {
                put(other, roll(3) - 1);
            }
            if (Math.abs(excessOnLeft) > ballast || unevenness() > before) {
                put(other, otherWas);
                put(one, oneWas);
            }
        }
        return tidy();
    }

    private void put(int suspect, int side) {
        int change = side - sides[suspect];
        sides[suspect] = side;
        excessOnLeft += change;
        for (int i = 0; change != 0 && i < candidatesWith[suspect].length; i++) {
            int candidate = candidatesWith[suspect][i];
            loads[1 + Integer.signum(tilts[candidate])] -= shares[candidate];
            tilts[candidate] += change * signs[candidate];
            loads[1 + Integer.signum(tilts[candidate])] += shares[candidate];
        }
    }

    private boolean separates() {
        int first = Integer.signum(tilts[0]);
        return loads[(first + 2) % 3] > 0
                || loads[(first + 3) % 3] > 0
                || IntStream.of(tilts).anyMatch(tilt -> Integer.signum(tilt) != first);
    }

    private long spread() {
        return NumberUtils.max(loads) - NumberUtils.min(loads);
    }

    private double unevenness() {
        return (double) loads[0] * loads[0] + (double) loads[1] * loads[1] + (double) loads[2] * loads[2];
    }

    private int roll(int faces) {
        dice = dice * 6364136223846793005L + 1442695040888963407L;
        return (int) (((dice >>> 32) * faces) >>> 32);
    }

    /** Of interchangeable coins, the first go on the left and the next on the right. That reads well, and shows a weighing that was tried before. */
    private int[] tidy() {
        Map<Long, int[]> counts = new HashMap<>();
        int mirror = 0;
        for (int i = 0; i < sides.length; i++) {
            counts.computeIfAbsent(position.histories[i], any -> new int[3])[sides[i] + 1]++;
        }
        for (int i = 0; i < sides.length; i++) {
            int[] count = Objects.requireNonNull(counts.get(position.histories[i]));
            mirror = mirror != 0 ? mirror : Integer.signum(count[2] - count[0]);
        }
        int first = mirror < 0 ? 0 : 2;
        for (int i = 0; i < sides.length; i++) {
            int[] count = Objects.requireNonNull(counts.get(position.histories[i]));
            sides[i] = count[first]-- > 0 ? 1 : count[2 - first]-- > 0 ? -1 : 0;
        }
        return sides;
    }
}
