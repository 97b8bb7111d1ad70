package dev.ponder.internal.packs.coins;

import dev.ponder.coins.GenuineMark;
import dev.ponder.internal.text.Words;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Some of a problem's coins, in the problem's order, at the cost of a bit for each that it has. Immutable. */
public final class CoinBits extends AbstractList<String> implements Words.Names {
    private final NameList all;
    private final BitSet places;
    private final int size;
    private volatile int @Nullable [] inOrder;

    /** Takes the bits over. */
    CoinBits(NameList all, BitSet places) {
        this.all = all;
        this.places = places;
        this.size = places.cardinality();
    }

    static List<String> allBut(NameList all, List<String> some) {
        BitSet places = new BitSet(all.size());
        addPlaces(some, all, places);
        return outside(all, places);
    }

    static List<String> notClearedBy(NameList all, List<?> marks) {
        BitSet places = new BitSet(all.size());
        marks.forEach(mark -> addPlaces(((GenuineMark) mark).coins(), all, places));
        return outside(all, places);
    }

    private static List<String> outside(NameList all, BitSet places) {
        places.flip(0, all.size());
        return new CoinBits(all, places);
    }

    @SuppressWarnings("ReferenceEquality") // Bits compare only within one list.
    public static boolean overlap(List<String> some, List<String> others) {
        return (some instanceof CoinBits one && others instanceof CoinBits other && one.all == other.all)
                ? one.places.intersects(other.places)
                : some.stream().anyMatch(others::contains);
    }

    /** Adds where some coins stand among all, passing over any that do not. */
    @SuppressWarnings("ReferenceEquality")
    static void addPlaces(List<?> some, NameList all, BitSet places) {
        BitSet pan = some instanceof NameList names ? names.placesIn(all) : null;
        if (pan != null) {
            places.or(pan);
        } else if (some instanceof CoinBits bits && bits.all == all) {
            places.or(bits.places);
        } else if (some instanceof BothPans pans) {
            addPlaces(pans.left, all, places);
            addPlaces(pans.right, all, places);
        } else if (some instanceof NameList && some.size() > all.size()) {
            IntStream.range(0, all.size())
                    .filter(place -> some.contains(all.get(place)))
                    .forEach(places::set);
        } else {
            some.stream().mapToInt(all::indexOf).filter(place -> place >= 0).forEach(places::set);
        }
    }

    @Override
    public String get(int position) {
        if (position == 0 && size > 0) {
            return all.get(places.nextSetBit(0));
        }
        int[] listed = inOrder;
        if (listed == null) {
            listed = places.stream().toArray();
            inOrder = listed;
        }
        return all.get(listed[position]);
    }

    @Override
    public Iterator<String> iterator() {
        return new Iterator<>() {
            private int place = places.nextSetBit(0);

            @Override
            public boolean hasNext() {
                return place >= 0;
            }

            @Override
            public String next() {
                if (place < 0) {
                    throw new NoSuchElementException();
                }
                String name = all.get(place);
                place = places.nextSetBit(place + 1);
                return name;
            }
        };
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean contains(@Nullable Object name) {
        int place = all.indexOf(name);
        return place >= 0 && places.get(place);
    }
}
