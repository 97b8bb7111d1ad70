package dev.ponder.batch;

import dev.ponder.limits.Budget;
import dev.ponder.limits.Daemons;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Works on cases with several threads, and hands their outcomes over just as one thread would: in order, on the thread
 * that adds them, and with nothing after the first failure that is let through. It reads only a little ahead.
 */
public final class Batch {
    private static final int BUNDLES_A_THREAD = 2;

    private final int ahead;
    private final ExecutorService threads;
    private final Deque<Bundle> line = new ArrayDeque<>();
    private List<Job<?>> filling = new ArrayList<>();
    private long fillingSince;
    private int bundleSize = 1;
    private boolean alone;
    private boolean stopped;
    private volatile long handedOver;

    /** With one thread, all the work is done on the caller's. */
    public Batch(int threadCount) {
        this.alone = threadCount == 1;
        this.ahead = BUNDLES_A_THREAD * threadCount;
        this.threads = Executors.newFixedThreadPool(threadCount, Daemons.named("ponder-batch"));
    }

    /** Runs the code that {@linkplain #add adds} the cases, and finishes them. If it throws, those before still count. */
    public void run(Runnable feed) {
        try {
            try {
                feed.run();
            } finally {
                catchUp();
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /**
     * Adds a case.
     *
     * @param work runs on any thread, and a second time if memory ran out
     * @param then is given, in its turn, something that returns what the work returned or throws what it threw
     */
    public <T> void add(Supplier<T> work, Consumer<Supplier<T>> then) {
        Job<T> job = new Job<>(work, then);
        if (alone) {
            handOver(job);
            return;
        }
        if (filling.isEmpty()) {
            fillingSince = System.nanoTime();
        }
        filling.add(job);
        if (filling.size() >= bundleSize || System.nanoTime() - fillingSince > Bundle.NANOS) {
            handOverAllBut(ahead - 1);
        }
    }

    /** Hands over every case added so far. Call it before waiting for input, so that each line is answered as it comes. */
    public void catchUp() {
        if (!stopped) {
            handOverAllBut(0);
        }
    }

    /** Returns how many cases have been handed over. Any thread may ask. */
    public long handedOver() {
        return handedOver;
    }

    private void handOverAllBut(int bundles) {
        if (!filling.isEmpty()) {
            line.add(new Bundle(filling));
            filling = new ArrayList<>();
        }
        startAhead();
        while (line.size() > bundles) {
            handOverFirst();
            startAhead();
        }
    }

    /** A lone case waits, so that a single problem is spared the change of thread. */
    private void startAhead() {
        if (line.size() > 1 || (!line.isEmpty() && line.getFirst().jobs().size() > 1)) {
            line.stream().limit(ahead).forEach(bundle -> bundle.startOn(threads));
        }
    }

    /** A slow case does not hold back those before it in its bundle. */
    private void handOverFirst() {
        Bundle first = line.getFirst();
        boolean ended;
        do {
            ended = first.finishSoon();
            first.takeDone().forEach(this::handOver);
        } while (!ended);
        if (first.isCrowdedOut()) {
            goOnAlone();
            return;
        }
        line.removeFirst();
        bundleSize = first.rightSize();
        List<Job<?>> left = first.jobs();
        for (int i = left.size() - 1; i >= 0; i--) {
            line.addFirst(new Bundle(List.of(left.get(i))));
        }
    }

    /** The memory may have gone to other cases, so from here on each has all of it. */
    private void goOnAlone() {
        alone = true;
        threads.shutdownNow();
        try {
            boolean unused = threads.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        }
        line.forEach(bundle -> bundle.jobs().forEach(Job::forget));
        while (!line.isEmpty()) {
            line.removeFirst().jobs().forEach(this::handOver);
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the batch's own thread writes.
    private void handOver(Job<?> job) {
        stopped = true;
        job.handOver();
        stopped = false;
        handedOver++;
    }
}
