package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Fake;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * One way that things can be.
 *
 * @param coins the positions of the false coins, ascending
 * @param sign 1 if they are heavy, -1 if they are light, and 0 if there are none
 */
@SuppressWarnings("ArrayRecordComponent") // There may be many, and they are only compared by ORDER.
public record Truth(int[] coins, int sign, List<Integer> wrong) {
    static final Comparator<Truth> ORDER = Comparator.comparingInt((Truth truth) -> truth.coins.length)
            .thenComparing(Truth::coins, Arrays::compare)
            .thenComparingInt(Truth::sign);

    /** Spells out all that a case allows. */
    public static Stream<Truth> allIn(Case standing) {
        List<int[]> sets = List.of(new int[0]);
        for (Pile pile : standing.piles()) {
            int[] coins = pile.coins().positions().toArray();
            List<int[]> choices = new ArrayList<>();
            IntStream.rangeClosed(pile.min(), pile.max()).forEach(count -> choose(coins, count, choices));
            sets = sets.stream()
                    .flatMap(set -> choices.stream().map(more -> ArrayUtils.addAll(set, more)))
                    .toList();
        }
        sets.forEach(Arrays::sort);
        List<Integer> signs =
                standing.weight() == Fake.EITHER ? List.of(-1, 1) : List.of(standing.weight() == Fake.LIGHT ? -1 : 1);
        return sets.stream()
                .flatMap(set -> (set.length == 0 ? List.of(0) : signs)
                        .stream().map(sign -> new Truth(set, sign, standing.wrong())));
    }

    private static void choose(int[] coins, int count, List<int[]> choices) {
        int[] picks = IntStream.range(0, count).toArray();
        while (true) {
            choices.add(IntStream.of(picks).map(pick -> coins[pick]).toArray());
            int last = count - 1;
            while (last >= 0 && picks[last] == coins.length - count + last) {
                last--;
            }
            if (last < 0) {
                return;
            }
            picks[last]++;
            for (int later = last + 1; later < count; later++) {
                picks[later] = picks[later - 1] + 1;
            }
        }
    }
}
