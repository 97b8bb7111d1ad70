package dev.ponder.internal.limits;

import static dev.ponder.internal.text.Words.count;

import dev.ponder.error.LimitException;
import dev.ponder.limits.Limits;
import java.util.concurrent.TimeUnit;

/** One problem's {@link Limits}, with the clock running from the moment it is made. */
public final class Budget {
    private static final long RUNNING = Long.MIN_VALUE;

    private final Limits limits;
    private final long allowedNanos;
    private volatile long started = System.nanoTime();
    private volatile long leftAtPause = RUNNING;

    public Budget(Limits limits) {
        this.limits = limits;
        this.allowedNanos = TimeUnit.NANOSECONDS.convert(limits.timeout());
    }

    /** Stops the work if its time is up, or if its thread has been interrupted. */
    public void checkTime() {
        if (nanosLeft() < 0) {
            throw timeIsUp("");
        }
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
    }

    public long nanosLeft() {
        long paused = leftAtPause;
        return paused == RUNNING ? allowedNanos - (System.nanoTime() - started) : paused;
    }

    /** Stops the clock for the length of a wait. */
    public void pauseFor(Runnable wait) {
        leftAtPause = nanosLeft();
        try {
            wait.run();
        } finally {
            started = System.nanoTime() - (allowedNanos - leftAtPause);
            leftAtPause = RUNNING;
        }
    }

    /** Returns the error for work that has run out of time. In a crowded heap, the time goes to the collector. */
    public LimitException timeIsUp(String where) {
        return new LimitException(
                "stopped at the time limit of " + LimitText.of(limits.timeout()),
                LimitException.Limit.TIME,
                (Heap.isNearlyFull() ? ", close to " + Heap.limit() : "") + where);
    }

    /** Returns the error for an interrupt, which it leaves standing for the caller to see. */
    public static LimitException interrupted() {
        Thread.currentThread().interrupt();
        return new LimitException("stopped because the thread was interrupted");
    }

    /** Stops the work if it has met more states than it may. */
    public void checkStates(long states) {
        if (states > limits.maxStates()) {
            throw new LimitException(
                    "stopped at the limit of " + count(limits.maxStates(), "state"), LimitException.Limit.STATES, "");
        }
    }
}
