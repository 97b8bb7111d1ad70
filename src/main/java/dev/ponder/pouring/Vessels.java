package dev.ponder.pouring;

import dev.ponder.engine.Fact;
import dev.ponder.text.Words;
import java.math.BigInteger;
import java.util.List;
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

    String sentence() {
        List<String> each = IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i) + (i == 0 ? " can hold " : " ") + capacities.get(i))
                .toList();
        return Words.and(each) + ".";
    }
}
