package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.internal.text.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A weighing that could be made, with what each of its results would leave. */
public final class Split {
    /** Left heavy, balanced and right heavy. */
    final List<Position> outcomes;

    private final Position position;
    private final int[] sides;
    private final int weighings;

    Split(Position position, int[] sides, int weighings) {
        this.position = position;
        this.sides = sides;
        this.weighings = weighings;
        this.outcomes = IntStream.of(1, 0, -1)
                .mapToObj(result -> position.after(sides, result))
                .toList();
    }

    /** Returns the room that the other weighings would have after its least helpful result. */
    public Room worst() {
        return outcomes.stream()
                .map(outcome -> outcome.roomFor(weighings - 1))
                .max(Comparator.comparingLong(Room::needed))
                .orElseThrow();
    }

    public List<String> left() {
        return pan(1);
    }

    public List<String> right() {
        return pan(-1);
    }

    /** Genuine coins make up the shorter pan. */
    private List<String> pan(int side) {
        int lacking = Math.max(0, -side * IntStream.of(sides).sum());
        IntStream ballast = IntStream.range(0, position.names.size())
                .filter(coin -> position.placeOf(coin) < 0)
                .limit(lacking);
        IntStream suspects =
                IntStream.range(0, sides.length).filter(i -> sides[i] == side).map(i -> position.suspects[i]);
        return IntStream.concat(suspects, ballast)
                .sorted()
                .mapToObj(position.names::get)
                .toList();
    }

    boolean isSameAs(Split other) {
        return Arrays.equals(sides, other.sides);
    }

    @Override
    public String toString() {
        return Words.names(left()) + " against " + Words.names(right());
    }
}
