package dev.ponder.app.server;

import dev.ponder.error.LimitException;
import dev.ponder.internal.limits.Daemons;
import dev.ponder.internal.limits.Heap;
import io.javalin.http.Handler;
import java.util.concurrent.ThreadFactory;

/** What the service does about a full heap: the request that meets it gets a limit, and the service's own threads carry on. */
final class FullHeap {
    private FullHeap() {}

    /** Javalin would answer an error with a bare 500. */
    static Handler guard(Handler route) {
        return context -> {
            try {
                route.handle(context);
            } catch (Error e) {
                throw Heap.caused(e)
                        ? new LimitException("stopped at " + Heap.limit(), e)
                        : new IllegalStateException(e);
            }
        };
    }

    /** Makes threads that begin their work again whenever a request's hoard cuts it short. */
    static ThreadFactory lasting(String name) {
        return work -> Daemons.named(name).newThread(() -> Heap.outlast(work));
    }
}
