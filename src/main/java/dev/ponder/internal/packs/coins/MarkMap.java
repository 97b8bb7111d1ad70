package dev.ponder.internal.packs.coins;

import dev.ponder.coins.Candidate;
import dev.ponder.coins.GenuineMark;
import dev.ponder.coins.Mark;
import dev.ponder.coins.Weight;
import dev.ponder.coins.WeightMark;
import dev.ponder.internal.run.Derivation;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Each coin with the mark that a verdict cites for it, in the problem's order. Immutable. */
final class MarkMap extends AbstractMap<String, Mark> {
    private final NameList all;
    private final BitSet genuine = new BitSet();
    private final BitSet light = new BitSet();
    private final BitSet heavy = new BitSet();

    MarkMap(List<String> coins, Derivation verdict) {
        this.all = NameList.of(coins);
        for (Derivation premise : verdict.premises()) {
            if (premise.fact() instanceof GenuineMark mark) {
                CoinBits.addPlaces(mark.coins(), all, genuine);
            } else if (premise.fact() instanceof WeightMark mark) {
                CoinBits.addPlaces(mark.coins(), all, mark.weight() == Weight.LIGHT ? light : heavy);
            }
        }
    }

    /** A suspect has both weights only if the rule that would clear it is turned off. */
    private Mark at(int place) {
        if (genuine.get(place)) {
            return Mark.GENUINE;
        }
        if (light.get(place) == heavy.get(place)) {
            return Mark.UNKNOWN;
        }
        return light.get(place) ? Mark.LIGHT : Mark.HEAVY;
    }

    List<Candidate> candidates() {
        List<Candidate> candidates = new ArrayList<>();
        for (int place = genuine.nextClearBit(0); place < all.size(); place = genuine.nextClearBit(place + 1)) {
            if (at(place) != Mark.HEAVY) {
                candidates.add(new Candidate(all.get(place), Weight.LIGHT));
            }
            if (at(place) != Mark.LIGHT) {
                candidates.add(new Candidate(all.get(place), Weight.HEAVY));
            }
        }
        return Collections.unmodifiableList(candidates);
    }

    @Override
    public @Nullable Mark get(@Nullable Object coin) {
        int place = all.indexOf(coin);
        return place < 0 ? null : at(place);
    }

    @Override
    public boolean containsKey(@Nullable Object coin) {
        return all.contains(coin);
    }

    @Override
    public Set<Entry<String, Mark>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<String, Mark>> iterator() {
                return IntStream.range(0, size())
                        .<Entry<String, Mark>>mapToObj(place -> new SimpleImmutableEntry<>(all.get(place), at(place)))
                        .iterator();
            }

            @Override
            public int size() {
                return all.size();
            }
        };
    }
}
