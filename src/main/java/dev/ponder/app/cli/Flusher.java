package dev.ponder.app.cli;

import java.io.Flushable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Empties a buffer a few times a second, so that answers do not wait in it for a slow case. */
final class Flusher implements Flushable, AutoCloseable {
    private final Flushable buffer;
    private @Nullable IOException failure;
    private boolean closed;

    Flusher(Flushable buffer) {
        this.buffer = buffer;
    }

    void start() {
        FullHeap.repeat("ponder-flush", this::tick);
    }

    private synchronized boolean tick() {
        try {
            if (!closed) {
                buffer.flush();
            }
        } catch (IOException e) {
            failure = e;
        }
        return !closed && failure == null;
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
