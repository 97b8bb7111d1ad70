package dev.ponder.batch;

import dev.ponder.limits.Budget;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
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
    private int done;
    private long nanos;

    Bundle(List<Job<?>> jobs) {
        this.jobs = jobs;
    }

    void startOn(ExecutorService threads) {
        if (working == null) {
            working = threads.submit(this::work);
        }
    }

    private void work() {
        long began = System.nanoTime();
        while (done < jobs.size() && nanos < TOO_LONG) {
            jobs.get(done++).workAhead();
            nanos = System.nanoTime() - began;
        }
    }

    /** Waits for its thread, or does the work here if it has none. Returns false if memory ran out beside other work. */
    boolean finish() {
        if (working == null) {
            work();
            return true;
        }
        try {
            working.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        } catch (ExecutionException e) {
            throw new IllegalStateException("a job keeps what its work throws", e);
        }
        return jobs.stream().noneMatch(Job::ranOutOfMemory);
    }

    List<Job<?>> jobs() {
        return jobs;
    }

    /** Returns how many of its jobs, from the first, have been worked on. */
    int done() {
        return done;
    }

    /** Returns how many jobs like these make a bundle. */
    int rightSize() {
        return (int) Math.max(1, Math.min(MOST_JOBS, NANOS * done / Math.max(1, nanos)));
    }
}
