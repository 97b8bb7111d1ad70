package dev.ponder;

import dev.ponder.decision.Decision;
import dev.ponder.internal.pack.Solution;
import org.jspecify.annotations.Nullable;

/**
 * A typed answer, with the decision that proves it.
 *
 * @param <A> the pack's answer
 */
public final class Decided<A> {
    private final Solution<A> solution;
    private @Nullable Decision decision;

    Decided(Solution<A> solution) {
        this.solution = solution;
    }

    public A answer() {
        return solution.answer();
    }

    /** Returns the answer with its proof. The proof is always recorded, but put into words only on the first call. */
    public synchronized Decision decision() {
        if (decision == null) {
            decision = solution.decision();
        }
        return decision;
    }
}
