package dev.ponder.pouring;

import dev.ponder.engine.Fact;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Given: these are all the vessels. */
public record Vessels(List<String> names, List<Integer> capacities) implements Fact {
    /** Returns the greatest common divisor of the capacities and these amounts; 0 if all are 0. */
    public long gcdWith(Amounts amounts) {
        int gcd = 0;
        for (int position = 0; position < capacities.size(); position++) {
            gcd = gcd(gcd(gcd, capacities.get(position)), amounts.at(position));
        }
        return gcd;
    }

    /** Returns what they can hold between them. */
    public long totalCapacity() {
        return capacities.stream().mapToLong(Integer::longValue).sum();
    }

    private static int gcd(int one, int other) {
        return other == 0 ? one : gcd(other, one % other);
    }

    /** Returns each vessel's name with the amounts that it holds in any of these states, ascending. */
    public Map<String, List<Integer>> amountsIn(Collection<?> states) {
        List<IntSet> held = names.stream().map(name -> new IntSet()).toList();
        states.stream().forEach(state -> {
            for (int position = 0; position < held.size(); position++) {
                held.get(position).add(((Amounts) state).at(position));
            }
        });
        Map<String, List<Integer>> amounts = new LinkedHashMap<>();
        for (int position = 0; position < names.size(); position++) {
            amounts.put(names.get(position), held.get(position).ascending());
        }
        return Collections.unmodifiableMap(amounts);
    }

    /** Nearly all amounts are small, and those take a bit each. */
    private static final class IntSet {
        private static final int SMALL = 1 << 20;
        private final BitSet small = new BitSet();
        private final Set<Integer> others = new HashSet<>();

        void add(int amount) {
            if (amount >= 0 && amount < SMALL) {
                small.set(amount);
            } else {
                others.add(amount);
            }
        }

        List<Integer> ascending() {
            return Stream.concat(small.stream().boxed(), others.stream())
                    .sorted()
                    .toList();
        }
    }
}
