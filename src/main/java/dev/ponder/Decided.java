package dev.ponder;

import dev.ponder.decision.Decision;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A typed answer, with the decision that proves it.
 *
 * @param <A> the pack's answer
 */
public final class Decided<A> {
    private final A answer;
    private final Supplier<Decision> writer;
    private @Nullable Decision decision;

    Decided(A answer, Supplier<Decision> writer) {
        this.answer = answer;
        this.writer = writer;
    }

    <B> Decided<B> map(Function<A, B> view) {
        return new Decided<>(view.apply(answer), writer);
    }

    public A answer() {
        return answer;
    }

    /** Returns the answer with its proof. The proof is always recorded, but put into words only on the first call. */
    public synchronized Decision decision() {
        if (decision == null) {
            decision = writer.get();
        }
        return decision;
    }
}
