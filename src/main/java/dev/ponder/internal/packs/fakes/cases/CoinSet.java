package dev.ponder.internal.packs.fakes.cases;

import java.util.AbstractCollection;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** An immutable set of a problem's coins, in the problem's order. */
public final class CoinSet extends AbstractCollection<String> {
    private final List<String> names;
    private final BitSet bits;
    private final int size;

    CoinSet(List<String> names, BitSet bits) {
        this.names = names;
        this.bits = bits;
        this.size = bits.cardinality();
    }

    CoinSet and(CoinSet other) {
        return combined(other, BitSet::and);
    }

    CoinSet or(CoinSet other) {
        return combined(other, BitSet::or);
    }

    CoinSet without(CoinSet other) {
        return combined(other, BitSet::andNot);
    }

    CoinSet none() {
        return new CoinSet(names, new BitSet());
    }

    private CoinSet combined(CoinSet other, BiConsumer<BitSet, BitSet> operation) {
        BitSet result = (BitSet) bits.clone();
        operation.accept(result, other.bits);
        return new CoinSet(names, result);
    }

    boolean has(int position) {
        return bits.get(position);
    }

    IntStream positions() {
        return bits.stream();
    }

    @Override
    public Iterator<String> iterator() {
        return bits.stream().mapToObj(names::get).iterator();
    }

    @Override
    public int size() {
        return size;
    }
}
