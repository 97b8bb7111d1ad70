package dev.ponder.batch;

import dev.ponder.limits.Budget;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One case of a batch: work for any thread, and what the batch's own thread then does with its outcome. */
final class Job<T> {
    private final Supplier<T> work;
    private final Consumer<Supplier<T>> then;
    private @Nullable T result;
    private @Nullable Throwable failure;

    Job(Supplier<T> work, Consumer<Supplier<T>> then) {
        this.work = work;
        this.then = then;
    }

    /** Keeps what the work returns or throws, but for a want of memory, which may be no fault of its own. */
    void workAhead() {
        try {
            result = work.get();
        } catch (RuntimeException | Error e) {
            OutOfMemoryError noMemory = Budget.wantOfMemory(e);
            if (noMemory != null) {
                throw noMemory;
            }
            failure = e;
        }
    }

    boolean succeeded() {
        return result != null;
    }

    void forget() {
        result = null;
        failure = null;
    }

    void handOver() {
        then.accept(this::outcome);
    }

    /** Work that was not done ahead is done now. */
    private T outcome() {
        if (failure instanceof RuntimeException thrown) {
            throw thrown;
        }
        if (failure instanceof Error error) {
            throw error;
        }
        return result != null ? result : work.get();
    }
}
