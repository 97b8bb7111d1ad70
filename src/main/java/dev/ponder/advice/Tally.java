package dev.ponder.advice;

import dev.ponder.engine.Fact;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How many coins have each mark. */
public record Tally(int unknown, int light, int heavy, int genuine) implements Fact {
    public int coins() {
        return unknown + light + heavy + genuine;
    }

    /** An unknown coin is two candidates: it may be light, and it may be heavy. */
    public int candidates() {
        return 2 * unknown + light + heavy;
    }

    /** Returns the numbers that are near a third of the candidates, both odd and even. */
    public List<Integer> aboutAThird() {
        return IntStream.rangeClosed(Math.max(1, candidates() / 3 - 1), candidates() / 3 + 2)
                .boxed()
                .toList();
    }

    /**
     * Pairs off coins of the same mark, and returns one coin of each pair. With the other coin of each on the other pan,
     * a tilt points to this many candidates, or to as many as the pairs allow.
     */
    public Pan oneOfEachPair(int candidates) {
        int wanted = Math.max(0, candidates);
        int unknownPairs = Math.min(unknown / 2, wanted / 2);
        int lightPairs = Math.min(light / 2, wanted - 2 * unknownPairs);
        int heavyPairs = Math.min(heavy / 2, wanted - 2 * unknownPairs - lightPairs);
        return new Pan(unknownPairs, lightPairs, heavyPairs, 0);
    }

    /** Returns a genuine coin or, failing that, one of each weight that is left over when both pans hold these. */
    public List<Pan> sparesBeside(Pan each) {
        return genuine > 2 * each.genuine()
                ? List.of(Pan.GENUINE)
                : Stream.of(Pan.LIGHT, Pan.HEAVY)
                        .filter(one ->
                                2 * each.light() + one.light() <= light && 2 * each.heavy() + one.heavy() <= heavy)
                        .toList();
    }
}
