package dev.ponder.batch;

import dev.ponder.limits.Budget;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Jobs that go to a thread together, because handing a small case over costs about as much as deciding it. Waiting for
 * one takes no memory, which a future's timed wait would.
 */
final class Bundle {
    /** How long a bundle is meant to take, to read and to work on. */
    static final long NANOS = 5_000_000;

    private static final int MOST_JOBS = 64;

    /** Cases that turn out slow may have large results too, so a thread stops at this point, and leaves the rest. */
    private static final long TOO_LONG = 10 * NANOS;

    private static final long WAIT_MILLIS = TimeUnit.NANOSECONDS.toMillis(TOO_LONG);

    private final List<Job<?>> jobs;
    private boolean started;
    private boolean ended;
    private volatile int done;
    private int taken;
    private long nanos;

    Bundle(List<Job<?>> jobs) {
        this.jobs = jobs;
    }

    void startOn(Crew crew) {
        if (!started) {
            started = true;
            crew.start(() -> work(crew));
        }
    }

    boolean isStarted() {
        return started;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only one thread works on a bundle.
    private void work(Crew crew) {
        long began = System.nanoTime();
        while (done < jobs.size() && nanos < TOO_LONG && !crew.isCalledOff()) {
            jobs.get(done).workAhead();
            done++;
            nanos = System.nanoTime() - began;
        }
        end();
    }

    private synchronized void end() {
        ended = true;
        notifyAll();
    }

    /** Waits a little for its thread, and returns whether the work has ended. */
    @SuppressWarnings("WaitNotInLoop") // The caller asks again.
    synchronized boolean finishSoon() {
        try {
            if (!ended) {
                wait(WAIT_MILLIS);
            }
            return ended;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        }
    }

    /** Returns how many more of its jobs are done than when it was last asked. */
    int takeDone() {
        int from = taken;
        taken = done;
        return taken - from;
    }

    /** Returns the jobs that have not been taken. */
    List<Job<?>> jobs() {
        return jobs.subList(taken, jobs.size());
    }

    /** Returns how many jobs like these make a bundle. */
    int rightSize() {
        return (int) Math.max(1, Math.min(MOST_JOBS, NANOS * done / Math.max(1, nanos)));
    }
}
