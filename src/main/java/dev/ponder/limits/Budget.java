package dev.ponder.limits;

import static dev.ponder.text.Words.count;

import dev.ponder.error.LimitException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Internal. One problem's {@link Limits}, with the clock running from the moment it is made. */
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

    public Limits limits() {
        return limits;
    }

    /** Stops the work if its time is up, or if its thread has been interrupted. */
    public void checkTime() {
        if (nanosLeft() < 0) {
            throw new LimitException(timeIsUp());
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

    /** Returns the message for work that has run out of time. In a crowded heap, the time goes to the collector. */
    public String timeIsUp() {
        return "stopped at the time limit of " + LimitText.of(limits.timeout()) + " (--timeout)"
                + (Heap.isNearlyFull() ? ", close to " + Heap.limit() : "");
    }

    public static LimitException interrupted() {
        return new LimitException("stopped because the thread was interrupted");
    }

    public static LimitException outOfMemory(OutOfMemoryError e) {
        return new LimitException("stopped at " + Heap.limit(), e);
    }

    public static LimitException outOfSharedMemory(Error e) {
        return new LimitException(
                "stopped at " + Heap.limit() + ", which the cases shared; with --jobs 1 each has all of it", e);
    }

    /**
     * Returns the error behind a failure, if that is a full heap. With no memory to make another, the JVM throws one error
     * over and over, and a try-with-resources that meets it twice wraps it in a complaint of its own.
     */
    public static @Nullable OutOfMemoryError wantOfMemory(Throwable failure) {
        Throwable cause = failure instanceof IllegalArgumentException ? failure.getCause() : failure;
        return cause instanceof OutOfMemoryError error ? error : null;
    }

    /** Stops the work if it has met more states than it may. */
    public void checkStates(long states) {
        if (states > limits.maxStates()) {
            throw new LimitException(
                    "stopped at the limit of " + count(limits.maxStates(), "state") + " (--max-states)");
        }
    }
}
