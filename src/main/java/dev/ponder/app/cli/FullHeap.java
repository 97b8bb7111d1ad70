package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.LimitException;
import dev.ponder.internal.limits.Daemons;
import dev.ponder.internal.limits.Heap;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * What the command line does about a full heap: it is a limit, with one message and exit 3. The error strikes whichever thread
 * allocates next, so one of these tells a batch that any of its cases may have failed through no fault of its own.
 */
final class FullHeap {
    private static final long TICK_NANOS = 200_000_000;

    private volatile boolean struck;

    /** Runs a command and ends the process, even if the memory is never freed. */
    static void exitAfter(IntSupplier command) {
        byte[] lastWords = "ponder: stopped at a memory limit of the JVM (JAVA_OPTS)\n".getBytes(UTF_8);
        // These load the code for exiting and for telling a full heap, while there is still memory to load it into.
        Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
        Heap.outlast(() -> Thread.setDefaultUncaughtExceptionHandler(FullHeap::threadEnded));
        try {
            System.exit(command.getAsInt());
        } catch (OutOfMemoryError evenToReportIt) {
            System.err.write(lastWords, 0, lastWords.length);
            System.exit(Exit.LIMIT);
        }
    }

    /** A pool replaces a thread that a full heap ends, and the problem that filled it says so. */
    private static void threadEnded(Thread thread, Throwable failure) {
        if (!Heap.caused(failure)) {
            failure.printStackTrace();
        }
    }

    /** Returns the limit that a failure comes to, if the heap or the stack was full. */
    static Optional<LimitException> limitIn(Throwable failure) {
        String limit = failure instanceof StackOverflowError
                ? "the limit of the JVM's stack (JAVA_OPTS=-Xss...)"
                : Heap.caused(failure) ? Heap.limit() : null;
        return limit == null ? Optional.empty() : Optional.of(new LimitException("stopped at " + limit, failure));
    }

    /** Does something a few times a second, until it returns false, on a thread that a full heap cannot end. */
    static void repeat(String name, BooleanSupplier tick) {
        Runnable ticks = () -> {
            while (tick.getAsBoolean()) {
                LockSupport.parkNanos(TICK_NANOS);
            }
        };
        Daemons.named(name).newThread(() -> Heap.outlast(ticks)).start();
    }

    boolean hasStruck() {
        return struck;
    }

    /** Does some work, and notes a full heap on its way out. */
    <T> T watch(Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | Error e) {
            if (Heap.caused(e)) {
                struck = true;
            } else if (struck && e instanceof NoClassDefFoundError) {
                // The JVM never tries again to set up a class whose first use met a full heap.
                throw new LimitException(
                        "stopped at " + Heap.limit() + ", which the cases shared; with --jobs 1 each has all of it", e);
            }
            throw e;
        }
    }

    /** Does work that can be done without, and only notes a full heap. */
    void attempt(Runnable work) {
        try {
            work.run();
        } catch (OutOfMemoryError e) {
            struck = true;
        }
    }
}
