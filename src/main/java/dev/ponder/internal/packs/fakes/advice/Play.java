package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.engine.Fact;
import java.util.List;
import java.util.stream.Stream;

/** Bookkeeping: an attempt's weighing is being played out, and these are the strategies after its results so far. */
public final class Play implements Fact {
    private final Attempt of;
    private final List<Strategy> won;
    private final long effort;

    Play(Attempt of, List<Strategy> won, long effort) {
        this.of = of;
        this.won = won;
        this.effort = effort;
    }

    public Attempt attempt() {
        return of;
    }

    public long effort() {
        return effort;
    }

    public int resultsWon() {
        return won.size();
    }

    public Attempt nextResult() {
        return new Attempt(of.proposal().outcomes.get(won.size()), of.weighings() - 1, this, List.of(), effort);
    }

    public Play with(Strategy strategy, long effortSoFar) {
        return new Play(of, Stream.concat(won.stream(), Stream.of(strategy)).toList(), effortSoFar);
    }

    public Strategy strategy() {
        return new Strategy(of.proposal().left(), of.proposal().right(), won);
    }
}
