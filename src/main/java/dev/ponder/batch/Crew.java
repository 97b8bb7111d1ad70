package dev.ponder.batch;

import dev.ponder.limits.Budget;
import dev.ponder.limits.Daemons;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/** The threads of a batch. They can be called off, and waited for, when there is no memory left to do it with. */
final class Crew {
    private final ExecutorService threads;
    private volatile boolean calledOff;
    private int busy;

    Crew(int size) {
        ThreadFactory daemons = Daemons.named("ponder-batch");
        // A thread that a full heap ends between two tasks may take the second with it.
        this.threads = Executors.newFixedThreadPool(size, life -> daemons.newThread(() -> orCallOff(life)));
    }

    /** Has a thread do some work, unless the crew is called off first. Work that runs out of memory calls it off. */
    void start(Runnable work) {
        threads.execute(() -> {
            count(1);
            try {
                orCallOff(work);
            } finally {
                count(-1);
            }
        });
    }

    private void orCallOff(Runnable work) {
        try {
            if (!calledOff) {
                work.run();
            }
        } catch (OutOfMemoryError e) {
            callOff();
        }
    }

    private synchronized void count(int change) {
        busy += change;
        notifyAll();
    }

    /** Lets no more work begin. */
    void callOff() {
        calledOff = true;
    }

    boolean isCalledOff() {
        return calledOff;
    }

    /**
     * Calls the crew off, and waits for the cases under way. They are not interrupted, because a user's rule might then go
     * on filling the heap with nobody waiting for it.
     */
    synchronized void standDown() {
        callOff();
        try {
            while (busy > 0) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Budget.interrupted();
        }
    }

    /** Interrupts what is under way, and does not wait. */
    void dismiss() {
        callOff();
        threads.shutdownNow();
    }
}
