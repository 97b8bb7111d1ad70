package dev.ponder.engine;

import dev.ponder.error.LimitException;
import dev.ponder.limits.Budget;
import dev.ponder.limits.Daemons;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds the timeout against code that never returns. Java cannot stop such a loop, so users' rules run on another thread,
 * which the caller can walk away from. That thread is interrupted, and is lost if it takes no notice.
 *
 * <p>The two threads meet at a monitor, because futures and blocking queues need memory to wait and to wake, and the rules
 * may have left none.
 */
final class Watchdog {
    private static final long NANOS_A_MILLI = 1_000_000;

    /** Work that is merely slow stops by itself at its next firing, and is given this long to do so. */
    private static final long GRACE_NANOS = 200 * NANOS_A_MILLI;

    private static final int MOST_ERRANDS = 256;

    /** A full heap can end a thread of the pool just as it is handed work, so work that has not begun is offered again. */
    private static final long OFFER_MILLIS = 1000;

    private static final Executor WORKERS = Executors.newCachedThreadPool(Daemons.named("ponder-rules"));

    private final Executor workers;
    private final Budget budget;
    private final Supervisor supervisor;
    private final Queue<Runnable> errands = new ArrayDeque<>();

    Watchdog(Budget budget, Supervisor supervisor) {
        this(budget, supervisor, WORKERS);
    }

    Watchdog(Budget budget, Supervisor supervisor, Executor workers) {
        this.workers = workers;
        this.supervisor = supervisor;
        this.budget = budget;
    }

    /** From within the work: has the waiting thread do something, such as call its own trace reader. */
    synchronized void onCaller(Runnable errand) {
        try {
            while (errands.size() >= MOST_ERRANDS) {
                wait();
            }
            errands.add(errand);
            notifyAll();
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
        Task<T> task = new Task<>(work);
        try {
            workers.execute(task);
            for (Runnable errand = nextErrand(task); errand != null; errand = nextErrand(task)) {
                errand.run();
            }
            if (!task.isDone()) {
                String message = budget.timeIsUp() + stuck.get();
                supervisor.abandoned(message, task.returned);
                throw new LimitException(message);
            }
            return task.outcome();
        } catch (InterruptedException e) {
            supervisor.abandoned("stopped by an interrupt" + stuck.get(), task.returned);
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        } finally {
            task.cancel();
        }
    }

    /** Waits for an errand. Returns null once there is none, and the work has ended or is overdue. */
    private synchronized @Nullable Runnable nextErrand(Task<?> task) throws InterruptedException {
        while (errands.isEmpty() && !task.isDone()) {
            long left = budget.nanosLeft();
            if (left <= -GRACE_NANOS) {
                return null;
            }
            wait(Math.min(OFFER_MILLIS, left / NANOS_A_MILLI + GRACE_NANOS / NANOS_A_MILLI + 1));
            if (!task.taken) {
                workers.execute(task);
            }
        }
        notifyAll();
        return errands.poll();
    }

    /** The work, and what came of it. */
    private final class Task<T> implements Runnable {
        private final Supplier<T> work;
        private final ClassLoader callers = Thread.currentThread().getContextClassLoader();
        private final CompletableFuture<Boolean> returned = new CompletableFuture<>();
        private @Nullable Thread thread;
        private @Nullable T result;
        private @Nullable Throwable failure;
        private boolean taken;
        private volatile boolean done;

        Task(Supplier<T> work) {
            this.work = work;
        }

        @Override
        public void run() {
            if (!take()) {
                return;
            }
            try {
                Thread.currentThread().setContextClassLoader(callers);
                result = work.get();
            } catch (Throwable e) {
                failure = e;
            }
            Thread.currentThread().setContextClassLoader(null);
            synchronized (Watchdog.this) {
                thread = null;
                done = true;
                Watchdog.this.notifyAll();
            }
            returned.complete(true);
        }

        private boolean take() {
            synchronized (Watchdog.this) {
                if (taken) {
                    return false;
                }
                taken = true;
                thread = Thread.currentThread();
                return true;
            }
        }

        void cancel() {
            synchronized (Watchdog.this) {
                if (!taken) {
                    taken = true;
                    returned.complete(false);
                } else if (thread != null) {
                    thread.interrupt();
                }
            }
        }

        boolean isDone() {
            return done;
        }

        T outcome() {
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure != null) {
                throw failure instanceof RuntimeException thrown ? thrown : new IllegalStateException(failure);
            }
            return Objects.requireNonNull(result);
        }
    }
}
