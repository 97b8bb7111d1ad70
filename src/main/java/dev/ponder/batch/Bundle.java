package dev.ponder.batch;

import dev.ponder.limits.Budget;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Jobs that go to a thread together, because handing a small case over costs about as much as deciding it. */
final class Bundle {
    /** How long a bundle is meant to take, to read and to work on. */
    static final long NANOS = 5_000_000;

    private static final int MOST_JOBS = 64;

    /** Cases that turn out slow may have large results too, so a thread stops at this point, and leaves the rest. */
    private static final long TOO_LONG = 10 * NANOS;

    private final List<Job<?>> jobs;
    private @Nullable Future<?> working;
    private volatile int done;
    private int taken;
    private long nanos;

    Bundle(List<Job<?>> jobs) {
        this.jobs = jobs;
    }

    void startOn(ExecutorService threads) {
        if (working == null) {
            working = threads.submit(this::work);
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only one thread works on a bundle.
    private void work() {
        long began = System.nanoTime();
        while (done < jobs.size() && nanos < TOO_LONG) {
            jobs.get(done).workAhead();
            done++;
            nanos = System.nanoTime() - began;
        }
    }

    /** Waits a little for its thread, or does the work here if it has none. Returns whether the work has ended. */
    boolean finishSoon() {
        if (working == null) {
            work();
            return true;
        }
        try {
            working.get(TOO_LONG, TimeUnit.NANOSECONDS);
            return true;
        } catch (TimeoutException stillWorking) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        } catch (ExecutionException e) {
            throw new IllegalStateException("a job keeps what its work throws", e);
        }
    }

    /** Gives up the jobs that are newly done, as far as the first that was crowded out. */
    List<Job<?>> takeDone() {
        int from = taken;
        while (taken < done && !isCrowdedOut(jobs.get(taken))) {
            taken++;
        }
        return jobs.subList(from, taken);
    }

    /** Returns whether the next job ran out of memory beside other work. */
    boolean isCrowdedOut() {
        return taken < done && isCrowdedOut(jobs.get(taken));
    }

    private boolean isCrowdedOut(Job<?> job) {
        return working != null && job.ranOutOfMemory();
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
