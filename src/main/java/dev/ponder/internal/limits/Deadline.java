package dev.ponder.internal.limits;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Breaks off input or output at a fixed time. A timeout on silence would start again with every byte. */
public final class Deadline implements AutoCloseable {
    private static final ScheduledThreadPoolExecutor TIMER =
            new ScheduledThreadPoolExecutor(1, Daemons.named("ponder-deadlines"));

    static {
        TIMER.setRemoveOnCancelPolicy(true);
    }

    private final Future<?> alarm;
    private boolean closed;
    private boolean passed;

    /** The action must not wait for anything. It never runs once this is closed. */
    public Deadline(Duration allowed, Runnable breakOff) {
        this.alarm = TIMER.schedule(() -> ring(breakOff), allowed.toMillis(), TimeUnit.MILLISECONDS);
    }

    private synchronized void ring(Runnable breakOff) {
        if (!closed) {
            passed = true;
            breakOff.run();
        }
    }

    public synchronized boolean hasPassed() {
        return passed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        alarm.cancel(false);
    }
}
