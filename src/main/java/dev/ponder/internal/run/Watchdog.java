package dev.ponder.internal.run;

import dev.ponder.error.LimitException;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.limits.Daemons;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds the timeout against code that never returns. Java cannot stop such a loop, so users' rules run on another thread,
 * which the caller can walk away from. That thread is interrupted, and is lost if it takes no notice.
 */
final class Watchdog {
    /** Work that is merely slow stops by itself at its next firing, and is given this long to do so. */
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** A thread of the pool may end just as it is handed work, so work that has not begun is offered again. */
    private static final long OFFER_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final Executor WORKERS = Executors.newCachedThreadPool(Daemons.named("ponder-rules"));

    private final Budget budget;
    private final RunObserver observer;
    private final Thread caller = Thread.currentThread();
    private final BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>(256);
    private final AtomicBoolean taken = new AtomicBoolean();
    private final CompletableFuture<Boolean> returned = new CompletableFuture<>();

    Watchdog(Budget budget, RunObserver observer) {
        this.budget = budget;
        this.observer = observer;
    }

    /** From within the work: has the waiting thread do something, such as call its own trace reader. */
    void onCaller(Runnable errand) {
        try {
            errands.put(errand);
            LockSupport.unpark(caller);
        } catch (InterruptedException e) {
            throw Budget.interrupted();
        }
    }

    /**
     * Returns what the work returns, or throws what it throws.
     *
     * @param stuck says where the work is, should it not come back
     */
    <T> T await(Supplier<T> work, Supplier<String> stuck) {
        FutureTask<T> task = new FutureTask<>(work::get);
        ClassLoader loader = caller.getContextClassLoader();
        try {
            if (!waitFor(task, () -> runOnce(task, loader))) {
                LimitException stop = caller.isInterrupted() ? Budget.interrupted() : budget.timeIsUp(stuck.get());
                observer.abandoned(
                        caller.isInterrupted()
                                ? "stopped by an interrupt" + stuck.get()
                                : String.valueOf(stop.getMessage()),
                        returned);
                throw stop;
            }
            return Daemons.outcomeOf(task);
        } finally {
            task.cancel(true);
            if (!taken.getAndSet(true)) {
                returned.complete(false);
            }
        }
    }

    private void runOnce(Runnable task, @Nullable ClassLoader loader) {
        if (!taken.getAndSet(true)) {
            Thread.currentThread().setContextClassLoader(loader);
            task.run();
            Thread.currentThread().setContextClassLoader(null);
            LockSupport.unpark(caller);
            returned.complete(true);
        }
    }

    /** Returns whether the task ended in time. It parks, because any other wait needs memory, and the rules may leave none. */
    private boolean waitFor(Future<?> task, Runnable offer) {
        WORKERS.execute(offer);
        for (long offered = System.nanoTime(); !task.isDone() || !errands.isEmpty(); ) {
            Runnable errand = errands.poll();
            long left = budget.nanosLeft();
            if (errand != null) {
                errand.run();
            } else if (left <= -GRACE_NANOS || caller.isInterrupted()) {
                return false;
            } else if (!taken.get() && System.nanoTime() - offered > OFFER_NANOS) {
                WORKERS.execute(offer);
                offered = System.nanoTime();
            } else {
                LockSupport.parkNanos(Math.min(OFFER_NANOS, left) + GRACE_NANOS);
            }
        }
        return true;
    }
}
