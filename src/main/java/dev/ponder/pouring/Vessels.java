package dev.ponder.pouring;

import dev.ponder.engine.Fact;
import dev.ponder.text.Words;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Given: these are all the vessels. */
public record Vessels(List<String> names, List<Integer> capacities) implements Fact {
    static Vessels of(List<Vessel> vessels) {
        return new Vessels(
                vessels.stream().map(Vessel::name).toList(),
                vessels.stream().map(Vessel::capacity).toList());
    }

    /** Returns the greatest common divisor of the capacities and these amounts; 0 if all are 0. */
    public long gcdWith(Amounts amounts) {
        return Stream.concat(capacities.stream(), amounts.list().stream())
                .map(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .longValue();
    }

    /** Returns each vessel's name with the amounts that it holds in any of these states, ascending. */
    public Map<String, List<Integer>> amountsIn(Collection<?> states) {
        Map<String, List<Integer>> amounts = new LinkedHashMap<>();
        for (int position = 0; position < names.size(); position++) {
            Vessel vessel = new Vessel(position, names.get(position), capacities.get(position));
            amounts.put(
                    vessel.name(),
                    states.stream()
                            .map(state -> ((Amounts) state).of(vessel))
                            .distinct()
                            .sorted()
                            .toList());
        }
        return Collections.unmodifiableMap(amounts);
    }

    String sentence() {
        List<String> each = IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i) + (i == 0 ? " can hold " : " ") + capacities.get(i))
                .toList();
        return Words.and(each) + ".";
    }
}
