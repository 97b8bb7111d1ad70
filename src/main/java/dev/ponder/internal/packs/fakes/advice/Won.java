package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.engine.Fact;
import org.jspecify.annotations.Nullable;

/** Bookkeeping: this strategy settles an attempt's position. */
public final class Won implements Fact {
    private final Attempt of;
    private final Strategy found;
    private final long effort;

    public Won(Attempt of, Strategy found, long effort) {
        this.of = of;
        this.found = found;
        this.effort = effort;
    }

    public @Nullable Play above() {
        return of.above();
    }

    public int weighings() {
        return of.weighings();
    }

    public Strategy strategy() {
        return found;
    }

    public long effort() {
        return effort;
    }
}
