package dev.ponder.pouring;

import dev.ponder.engine.Fact;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A state of the search: how much each vessel holds. Immutable. */
public final class Amounts implements Fact {
    private final int[] held;

    /** Takes the array over. */
    private Amounts(int[] held) {
        this.held = held;
    }

    /** Returns the state with these amounts, in the order of the vessels. */
    public static Amounts from(int... amounts) {
        return new Amounts(amounts.clone());
    }

    static Amounts from(List<Integer> amounts) {
        return new Amounts(amounts.stream().mapToInt(Integer::intValue).toArray());
    }

    /** Returns how much a vessel holds. */
    public int of(Vessel vessel) {
        return held[vessel.position()];
    }

    /** Returns how much the vessel at a position holds. */
    public int at(int position) {
        return held[position];
    }

    /** Returns how much more a vessel could take. */
    public int roomIn(Vessel vessel) {
        return vessel.capacity() - of(vessel);
    }

    /** Returns how much all the vessels hold together. */
    public long total() {
        long total = 0;
        for (int amount : held) {
            total += amount;
        }
        return total;
    }

    /** Returns how many vessels hold exactly this amount. */
    public int countOf(long amount) {
        int count = 0;
        for (int each : held) {
            count += each == amount ? 1 : 0;
        }
        return count;
    }

    /** Returns these amounts with one vessel's replaced. It must fit. */
    public Amounts with(Vessel vessel, long amount) {
        if (amount < 0 || amount > vessel.capacity()) {
            throw new IllegalArgumentException(
                    vessel + " cannot hold " + amount + ": its capacity is " + vessel.capacity());
        }
        int[] changed = held.clone();
        changed[vessel.position()] = (int) amount;
        return new Amounts(changed);
    }

    public Amounts plus(Vessel vessel, long volume) {
        return with(vessel, of(vessel) + volume);
    }

    public Amounts minus(Vessel vessel, long volume) {
        return with(vessel, of(vessel) - volume);
    }

    /** Returns whether any liquid would go from one vessel into another. */
    public boolean canPour(Vessel source, Vessel target) {
        return source.position() != target.position() && of(source) > 0 && roomIn(target) > 0;
    }

    /** Returns these amounts after pouring until the source is empty or the target is full. */
    public Amounts pour(Vessel source, Vessel target) {
        int volume = Math.min(of(source), roomIn(target));
        int[] changed = held.clone();
        changed[source.position()] -= volume;
        changed[target.position()] += volume;
        return new Amounts(changed);
    }

    /** Returns how much liquid must move to turn these amounts into others: all that vessels lose, and all that a tap adds. */
    public long volumeTo(Amounts after) {
        long lost = 0;
        for (int i = 0; i < held.length; i++) {
            lost += Math.max(0, held[i] - after.held[i]);
        }
        return lost + Math.max(0, after.total() - total());
    }

    /** Returns the amounts in the order of the vessels. */
    public List<Integer> list() {
        Integer[] amounts = new Integer[held.length];
        Arrays.setAll(amounts, position -> held[position]);
        return List.of(amounts);
    }

    /** Returns the same list, under the name that it has in a proof or a trace. */
    public List<Integer> held() {
        return list();
    }

    @Override
    public Object asValue() {
        return list();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Amounts that && Arrays.equals(held, that.held);
    }

    /** The usual {@code 31 * a + b} collides badly on small amounts with a fixed sum. */
    @Override
    public int hashCode() {
        long mixed = 0;
        for (int amount : held) {
            mixed = (mixed + amount) * 0x9e3779b97f4a7c15L;
            mixed ^= mixed >>> 32;
        }
        return (int) mixed;
    }

    /** Returns {@code 4,4,0}, as the command line takes it. */
    @Override
    public String toString() {
        return Arrays.stream(held).mapToObj(Integer::toString).collect(Collectors.joining(","));
    }
}
