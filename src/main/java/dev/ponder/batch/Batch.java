package dev.ponder.batch;

import dev.ponder.limits.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Works on cases with several threads, and hands their outcomes over just as one thread would: in order, on the thread
 * that adds them, and with nothing after the first failure that is let through. It reads only a little ahead.
 *
 * <p>Any thread may meet a heap that another's case has filled. The batch then calls its threads off, and goes on with one
 * case at a time.
 */
public final class Batch {
    private static final int BUNDLES_A_THREAD = 2;

    private final int ahead;
    private final Crew crew;

    /** Every job not yet handed over. An array that fails to grow can lose what it holds, and links cannot. */
    @SuppressWarnings("JdkObsolete")
    private final LinkedList<Job<?>> owed = new LinkedList<>();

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
        this.crew = new Crew(threadCount);
    }

    /** Runs the code that {@linkplain #add adds} the cases, and finishes them. If it throws, those before still count. */
    public void run(Runnable feed) {
        try {
            try {
                feed.run();
            } catch (OutOfMemoryError e) {
                // The cases under way hold the memory that it takes to finish, and to report this.
                crew.standDown();
                throw e;
            } finally {
                catchUp();
            }
        } catch (NoClassDefFoundError e) {
            // The JVM never tries again to set up a class whose first use met a full heap.
            if (crew.isCalledOff()) {
                throw Budget.outOfSharedMemory(e);
            }
            throw e;
        } finally {
            crew.dismiss();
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
        owed.add(job);
        if (alone) {
            handOverNext();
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
        try {
            if (!filling.isEmpty()) {
                line.add(new Bundle(filling));
                filling = new ArrayList<>();
            }
            startAhead();
            while (line.size() > bundles && !crew.isCalledOff()) {
                handOverFirst();
                startAhead();
            }
        } catch (OutOfMemoryError e) {
            if (stopped) {
                throw e;
            }
            crew.callOff();
        }
        if (crew.isCalledOff()) {
            goOnAlone();
        }
    }

    /** A lone case waits, so that a single problem is spared the change of thread. */
    private void startAhead() {
        if (owed.size() > 1) {
            line.stream().limit(ahead).forEach(bundle -> bundle.startOn(crew));
        }
    }

    /** A slow case does not hold back those before it in its bundle. */
    private void handOverFirst() {
        Bundle first = line.getFirst();
        if (!first.isStarted()) {
            line.removeFirst();
            handOverNext();
            return;
        }
        boolean ended;
        do {
            ended = first.finishSoon();
            if (crew.isCalledOff()) {
                return;
            }
            for (int done = first.takeDone(); done > 0; done--) {
                handOverNext();
            }
        } while (!ended);
        line.removeFirst();
        bundleSize = first.rightSize();
        List<Job<?>> left = first.jobs();
        for (int i = left.size() - 1; i >= 0; i--) {
            line.addFirst(new Bundle(List.of(left.get(i))));
        }
    }

    /** The memory may have gone to other cases, so from here on each has all of it. Getting there takes none. */
    private void goOnAlone() {
        alone = true;
        crew.standDown();
        line.clear();
        filling.clear();
        boolean sound = true;
        for (int i = 0; i < owed.size(); i++) {
            sound &= owed.get(i).succeeded();
            if (!sound) {
                owed.get(i).forget();
            }
        }
        while (!owed.isEmpty()) {
            handOverNext();
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the batch's own thread writes.
    private void handOverNext() {
        stopped = true;
        owed.removeFirst().handOver();
        stopped = false;
        handedOver++;
    }
}
