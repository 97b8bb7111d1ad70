package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.engine.Fact;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bookkeeping: the wish to settle a position in so many weighings, with the next weighing to try. */
public final class Attempt implements Fact {
    /** A trial costs about as much as this many more candidates would. */
    private static final int OVERHEAD = 20;

    private final Position position;
    private final int weighings;
    private final @Nullable Play from;
    private final List<Split> tried;
    private final long effort;
    private @Nullable Split proposed;

    public Attempt(Position position, int weighings) {
        this(position, weighings, null, List.of(), 0);
    }

    Attempt(Position position, int weighings, @Nullable Play from, List<Split> tried, long effort) {
        this.position = position;
        this.weighings = weighings;
        this.from = from;
        this.tried = tried;
        this.effort = effort;
    }

    public int weighings() {
        return weighings;
    }

    public long answers() {
        return position.answers();
    }

    public int trials() {
        return tried.size();
    }

    /** Returns the work of the whole search so far. It stands in for time, which would differ from run to run. */
    public long effort() {
        return effort;
    }

    /** Returns the play that led here, or null if this is where the search began. */
    public @Nullable Play above() {
        return from;
    }

    public Split proposal() {
        if (proposed == null) {
            proposed = new Split(position, EvenPans.find(position, weighings, tried.size()), weighings);
        }
        return proposed;
    }

    public boolean isRepeat() {
        return tried.stream().anyMatch(proposal()::isSameAs);
    }

    public Play play() {
        return new Play(this, List.of(), effort + position.candidates() + OVERHEAD);
    }

    /** Returns the attempt with its next proposal. */
    public Attempt again(long effortSoFar) {
        return new Attempt(
                position,
                weighings,
                from,
                Stream.concat(tried.stream(), Stream.of(proposal())).toList(),
                effortSoFar);
    }
}
