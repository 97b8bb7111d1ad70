package dev.ponder.internal.pack;

import dev.ponder.decision.Decision;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A typed answer, with what puts its proof into words.
 *
 * @param <A> the pack's answer
 */
public record Solution<A>(A answer, Supplier<Decision> writer) {
    public Decision decision() {
        return writer.get();
    }

    public <B> Solution<B> map(Function<A, B> view) {
        return new Solution<>(view.apply(answer), writer);
    }
}
