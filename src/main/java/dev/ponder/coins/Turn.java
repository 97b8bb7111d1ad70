package dev.ponder.coins;

import dev.ponder.engine.Fact;
import java.util.List;

/**
 * Bookkeeping: the weighing that the shipped rules are reading now.
 *
 * @param weighing its number, or 0 before the first
 * @param later the numbers of those still to be read
 */
public record Turn(int weighing, List<Integer> later) implements Fact {
    static Turn before(List<Weighing> weighings) {
        return new Turn(0, List.copyOf(weighings.stream().map(Weighing::number).toList()));
    }

    public boolean isLast() {
        return later.isEmpty();
    }

    public Turn next() {
        return new Turn(later.get(0), later.subList(1, later.size()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Turn that && weighing == that.weighing;
    }

    @Override
    public int hashCode() {
        return weighing;
    }
}
