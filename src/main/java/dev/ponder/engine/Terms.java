package dev.ponder.engine;

import dev.ponder.limits.Limits;
import dev.ponder.trace.TraceEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Internal. How far the work on a problem may go, and who watches it. */
public record Terms(Limits limits, @Nullable Consumer<TraceEvent> trace, Supervisor supervisor) {}
