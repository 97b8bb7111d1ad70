package dev.ponder.internal.limits;

import dev.ponder.internal.text.Words;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.concurrent.locks.LockSupport;

/** The JVM's heap, as a limit on the work. */
public final class Heap {
    private static final double NEARLY_FULL = 0.75;

    private static final long PAUSE_MILLIS = 50;

    private Heap() {}

    /**
     * Returns whether a failure comes of a full heap. With no memory to make another, the JVM throws one error over and over, and a
     * try-with-resources that meets it twice wraps it in a complaint of its own.
     */
    public static boolean caused(Throwable failure) {
        return (failure instanceof IllegalArgumentException ? failure.getCause() : failure) instanceof OutOfMemoryError;
    }

    /** Begins some work again whenever a full heap cuts it short. The error strikes whichever thread allocates next. */
    public static void outlast(Runnable work) {
        while (true) {
            try {
                work.run();
                return;
            } catch (OutOfMemoryError reportedByTheProblemThatFilledIt) {
                LockSupport.parkNanos(PAUSE_MILLIS * 1_000_000);
            }
        }
    }

    public static String limit() {
        return "the memory limit of " + Words.number(Runtime.getRuntime().maxMemory() >> 20)
                + " MB (JAVA_OPTS=-Xmx...)";
    }

    /** Goes by what the last collections left, so that garbage does not count. */
    static boolean isNearlyFull() {
        long live = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            MemoryUsage left = pool.getCollectionUsage();
            if (pool.getType() == MemoryType.HEAP && left != null) {
                live += left.getUsed();
            }
        }
        return live > NEARLY_FULL * Runtime.getRuntime().maxMemory();
    }
}
