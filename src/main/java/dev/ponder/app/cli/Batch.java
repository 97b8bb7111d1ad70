package dev.ponder.app.cli;

import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.limits.Daemons;
import dev.ponder.internal.limits.Heap;
import java.util.LinkedList;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Works on cases with several threads, and hands their outcomes over just as one thread would: in order, on the thread that
 * adds them, and with nothing after the first failure that is let through. It reads only a little ahead. Once the heap has been
 * full, it goes on with one case at a time.
 */
final class Batch {
    /** Waking for each small case would cost about as much as deciding it, so it reads ahead by this much work. */
    private static final long AHEAD_NANOS = 10_000_000;

    private static final int MOST_AHEAD = 128;
    private static final long WAIT_MILLIS = 50;

    private final FullHeap heap = new FullHeap();
    private final ThreadPoolExecutor threads;

    /** Every job not yet handed over. An array that fails to grow can lose what it holds, and links cannot. */
    @SuppressWarnings("JdkObsolete")
    private final LinkedList<Job<?>> owed = new LinkedList<>();

    // Made in advance, since they are needed when there may be no memory to make them.
    private final Runnable starting = this::start;
    private final Runnable waiting = this::awaitSome;
    private final Runnable stopping = this::stopThreads;

    /** How many jobs a thread may be owed. */
    private int ahead = 2;

    private boolean alone;
    private boolean stopped;
    private volatile long handedOver;

    /** With one thread, all the work is done on the caller's. */
    Batch(int count) {
        ThreadFactory daemons = Daemons.named("ponder-batch");
        this.alone = count == 1;
        ThreadFactory watched = life -> daemons.newThread(() -> heap.attempt(life));
        this.threads = new ThreadPoolExecutor(count, count, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), watched);
    }

    /** Runs the code that {@linkplain #add adds} the cases, and finishes them. If it throws, those before still count. */
    void run(Runnable feed) {
        try {
            heap.watch(() -> {
                try {
                    return heap.watch(() -> {
                        feed.run();
                        return this;
                    });
                } finally {
                    catchUp();
                }
            });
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
    <T> void add(Supplier<T> work, Consumer<Supplier<T>> then) {
        owed.add(new Job<>(work, then));
        heap.attempt(starting);
        int window = ahead * threads.getCorePoolSize();
        handOverAllBut(owed.size() < window ? window : window / 2);
    }

    /** Hands over every case added so far. Call it before waiting for input, so that each line is answered as it comes. */
    void catchUp() {
        handOverAllBut(0);
    }

    /** Returns how many cases have been handed over. Any thread may ask. */
    long handedOver() {
        return handedOver;
    }

    /** A lone case waits, so that a single problem is spared the change of thread. */
    private void start() {
        if (!alone && owed.size() > 1) {
            owed.getFirst().start();
            owed.getLast().start();
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the batch's own thread writes.
    private void handOverAllBut(int left) {
        while (!stopped && !owed.isEmpty()) {
            Future<?> first = owed.getFirst().outcome;
            boolean ready = alone || (first == null ? owed.size() > left : first.isDone());
            if (heap.hasStruck() && !alone) {
                goOnAlone();
            } else if (ready) {
                stopped = true;
                owed.removeFirst().handOver();
                stopped = false;
                handedOver++;
            } else if (owed.size() > left) {
                heap.attempt(waiting);
            } else {
                return;
            }
        }
    }

    /** Waits for half of what is owed, but so briefly that a slow case holds back none before it. */
    private void awaitSome() {
        Future<?> middle = owed.get((owed.size() - 1) / 2).outcome;
        Future<?> next = middle == null || middle.isDone() ? owed.getFirst().outcome : middle;
        try {
            Objects.requireNonNull(next).get(WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException toldInItsTurn) {
            // The caller looks at what is done.
        } catch (InterruptedException e) {
            throw Budget.interrupted();
        }
    }

    /** The memory may have gone to other cases, so from the first that did not succeed, each is done again with all of it. */
    private void goOnAlone() {
        alone = true;
        Heap.outlast(stopping);
        boolean sound = true;
        for (int i = 0; i < owed.size(); i++) {
            sound &= owed.get(i).succeeded;
            if (!sound) {
                owed.get(i).outcome = null;
            }
        }
    }

    /** The cases under way are not interrupted, because a rule might then go on filling the heap with nobody waiting for it. */
    private void stopThreads() {
        threads.getQueue().clear();
        threads.shutdown();
        while (!threads.isTerminated()) {
            LockSupport.parkNanos(AHEAD_NANOS);
        }
    }

    private final class Job<T> implements Callable<T> {
        private final Supplier<T> work;
        private final Consumer<Supplier<T>> then;
        private @Nullable Future<T> outcome;
        private volatile boolean succeeded;
        private long nanos;

        Job(Supplier<T> work, Consumer<Supplier<T>> then) {
            this.work = work;
            this.then = then;
        }

        void start() {
            outcome = outcome == null ? threads.submit(this) : outcome;
        }

        @Override
        public T call() {
            if (heap.hasStruck()) {
                throw new CancellationException();
            }
            long began = System.nanoTime();
            T result = heap.watch(work);
            nanos = System.nanoTime() - began;
            succeeded = true;
            return result;
        }

        void handOver() {
            ahead = (int) Math.max(2, Math.min(Math.min(MOST_AHEAD, 2L * ahead), AHEAD_NANOS / (nanos + 1)));
            Future<T> done = outcome;
            then.accept(() -> done == null ? heap.watch(work) : Daemons.outcomeOf(done));
        }
    }
}
