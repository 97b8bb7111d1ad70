package dev.ponder.limits;

import static dev.ponder.text.Words.count;

import dev.ponder.error.LimitException;
import java.math.BigDecimal;
import java.util.concurrent.TimeUnit;

/** Internal. One problem's {@link Limits}, with the clock running from the moment it is made. */
public final class Budget {
    private final Limits limits;
    private final long allowedNanos;
    private final long started = System.nanoTime();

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
        return allowedNanos - (System.nanoTime() - started);
    }

    /** Returns the message for work that has run out of time. */
    public String timeIsUp() {
        String seconds =
                BigDecimal.valueOf(allowedNanos, 9).stripTrailingZeros().toPlainString();
        return "stopped at the time limit of " + seconds + " s (--timeout)";
    }

    public static LimitException interrupted() {
        return new LimitException("stopped because the thread was interrupted");
    }

    /** Stops the work if it has met more states than it may. */
    public void checkStates(long states) {
        if (states > limits.maxStates()) {
            throw new LimitException(
                    "stopped at the limit of " + count(limits.maxStates(), "state") + " (--max-states)");
        }
    }
}
