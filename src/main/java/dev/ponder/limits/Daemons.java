package dev.ponder.limits;

import java.util.concurrent.ThreadFactory;

/**
 * Internal. Makes Ponder's threads, none of which may keep a program alive: a rule on one might never return.
 *
 * <p>When one problem fills the heap, the error strikes whichever thread allocates next. These threads are made so that
 * nothing depends on their being spared.
 */
public final class Daemons {
    private static final long PAUSE_MILLIS = 50;

    private Daemons() {}

    /** For a pool whose tasks catch what they throw. A thread that meets a full heap between tasks ends, and is replaced. */
    public static ThreadFactory named(String name) {
        return work -> daemon(name, () -> survives(work));
    }

    /** Returns a thread that begins its work again whenever a full heap cuts it short. */
    public static Thread lasting(String name, Runnable work) {
        return daemon(name, () -> {
            while (!survives(work)) {
                try {
                    Thread.sleep(PAUSE_MILLIS);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        });
    }

    private static boolean survives(Runnable work) {
        try {
            work.run();
            return true;
        } catch (OutOfMemoryError reportedByTheProblemThatFilledTheHeap) {
            return false;
        }
    }

    private static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
