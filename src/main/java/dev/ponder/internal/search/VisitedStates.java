package dev.ponder.internal.search;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A set of states. Those that have a number are kept in one array, where looking one up misses the processor's cache once
 * and not four times, and where the garbage collector has nothing to follow.
 */
final class VisitedStates extends AbstractSet<Object> {
    private static final long FREE = 0;

    private final StateCode code;
    private final Set<Object> unnumbered = new HashSet<>();

    /** Each number plus one, at or after the place that it hashes to. At most half is in use. */
    private long[] table = new long[64];

    private int numbered;

    VisitedStates(StateCode code) {
        this.code = code;
    }

    @Override
    public boolean contains(Object state) {
        long number = code.numberOf(state);
        return number == StateCode.NO_NUMBER ? unnumbered.contains(state) : table[placeOf(number + 1)] != FREE;
    }

    @Override
    public boolean add(Object state) {
        long number = code.numberOf(state);
        if (number == StateCode.NO_NUMBER) {
            return unnumbered.add(state);
        }
        int place = placeOf(number + 1);
        if (table[place] != FREE) {
            return false;
        }
        table[place] = number + 1;
        if (++numbered > table.length / 2) {
            grow();
        }
        return true;
    }

    private int placeOf(long entry) {
        int last = table.length - 1;
        int place = (int) ((entry * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(last));
        while (table[place] != FREE && table[place] != entry) {
            place = (place + 1) & last;
        }
        return place;
    }

    private void grow() {
        long[] old = table;
        table = new long[Math.multiplyExact(old.length, 2)];
        for (long entry : old) {
            if (entry != FREE) {
                table[placeOf(entry)] = entry;
            }
        }
    }

    @Override
    public int size() {
        return numbered + unnumbered.size();
    }

    @Override
    public Stream<Object> stream() {
        return Stream.concat(
                Arrays.stream(table).filter(entry -> entry != FREE).mapToObj(entry -> code.stateOf(entry - 1)),
                unnumbered.stream());
    }

    @Override
    public Iterator<Object> iterator() {
        return stream().iterator();
    }
}
