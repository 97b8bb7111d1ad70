package dev.ponder.internal.run;

import dev.ponder.limits.Limits;
import dev.ponder.trace.TraceEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How far the work on a problem may go, and who watches it.
 *
 * @param firingCap a further limit on firings, which can only lower what the limits allow
 * @param inspector is shown each run before any fact goes in
 */
public record RunOptions(
        Limits limits,
        long firingCap,
        @Nullable Consumer<TraceEvent> trace,
        RunObserver observer,
        Consumer<Run> inspector) {
    public RunOptions(Limits limits) {
        this(limits, Long.MAX_VALUE, null, RunObserver.NONE, run -> {});
    }
}
