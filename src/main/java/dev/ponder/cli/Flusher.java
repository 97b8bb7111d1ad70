package dev.ponder.cli;

import dev.ponder.limits.Daemons;
import java.io.Flushable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Empties a buffer a few times a second, so that answers do not wait in it for a slow case. */
final class Flusher implements Flushable, AutoCloseable {
    private static final long TICK_MILLIS = 200;

    private final Flushable buffer;
    private @Nullable IOException failure;
    private boolean closed;

    Flusher(Flushable buffer) {
        this.buffer = buffer;
    }

    void start() {
        Daemons.lasting("ponder-flush", this::flushUntilClosed).start();
    }

    private synchronized void flushUntilClosed() {
        try {
            while (!closed) {
                buffer.flush();
                wait(TICK_MILLIS);
            }
        } catch (IOException e) {
            failure = e;
        } catch (InterruptedException e) {
            closed = true;
        }
    }

    /** Empties the buffer now. An earlier failure is thrown here, since it may have left a gap in the output. */
    @Override
    public synchronized void flush() throws IOException {
        if (failure != null) {
            throw failure;
        }
        buffer.flush();
    }

    @Override
    public synchronized void close() {
        closed = true;
    }
}
