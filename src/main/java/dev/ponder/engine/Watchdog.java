package dev.ponder.engine;

import dev.ponder.error.LimitException;
import dev.ponder.limits.Budget;
import dev.ponder.limits.Daemons;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Holds the timeout against code that never returns. Java cannot stop such a loop, so users' rules run on another thread,
 * which the caller can walk away from. That thread is interrupted, and is lost if it takes no notice.
 */
final class Watchdog {
    /** Work that is merely slow stops by itself at its next firing, and is given this long to do so. */
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private static final int MOST_ERRANDS = 256;

    private static final ExecutorService WORKERS = Executors.newCachedThreadPool(Daemons.named("ponder-rules"));

    private final Budget budget;
    private final Supervisor supervisor;
    private final BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>(MOST_ERRANDS);

    Watchdog(Budget budget, Supervisor supervisor) {
        this.supervisor = supervisor;
        this.budget = budget;
    }

    /** From within the work: has the waiting thread do something, such as call its own trace reader. */
    void onCaller(Runnable errand) {
        try {
            errands.put(errand);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        }
    }

    /**
     * Returns what the work returns, or throws what it throws.
     *
     * @param stuck says where the work is, should it not come back
     */
    <T> T await(Supplier<T> work, Supplier<String> stuck) {
        FutureTask<T> task = new FutureTask<>(work::get) {
            @Override
            protected void done() {
                // If there is no room, the caller is busy with errands and needs no waking.
                boolean unused = errands.offer(() -> {});
            }
        };
        ClassLoader callers = Thread.currentThread().getContextClassLoader();
        CompletableFuture<Void> returned = CompletableFuture.runAsync(
                () -> {
                    Thread.currentThread().setContextClassLoader(callers);
                    task.run();
                    Thread.currentThread().setContextClassLoader(null);
                },
                WORKERS);
        try {
            while (!task.isDone() || !errands.isEmpty()) {
                long wait = Math.min(budget.nanosLeft(), Long.MAX_VALUE - GRACE_NANOS) + GRACE_NANOS;
                Runnable errand = errands.poll(wait, TimeUnit.NANOSECONDS);
                if (errand != null) {
                    errand.run();
                } else if (!task.isDone() && budget.nanosLeft() <= -GRACE_NANOS) {
                    String message = budget.timeIsUp() + stuck.get();
                    supervisor.abandoned(message, returned);
                    throw new LimitException(message);
                }
            }
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        } finally {
            task.cancel(true);
        }
    }
}
