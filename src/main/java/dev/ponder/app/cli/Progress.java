package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.internal.run.RunObserver;
import dev.ponder.internal.text.Words;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A line on a terminal that says how long work is getting on. It is wiped before anything else is written there, and it
 * stays away from a prompt, an unfinished line and a person who is typing.
 */
final class Progress implements AutoCloseable {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final String WIPE = "\r\033[K";

    /** Made in advance, so that nothing can break off the output that a wipe makes way for. */
    private static final byte[] WIPE_BYTES = WIPE.getBytes(UTF_8);

    private final @Nullable OutputStream screen;
    private final LongSupplier clock;
    private final long began;
    private volatile LongSupplier cases = () -> 0;
    private volatile long states;
    private volatile long firings;
    private long waited;
    private long pausedAt;
    private long lastWritten;
    private boolean paused;
    private boolean closed;
    private boolean midLine;
    private boolean showing;

    /** Without a screen it shows nothing and costs nothing. The clock is in nanoseconds. */
    Progress(@Nullable OutputStream screen, LongSupplier clock) {
        this.screen = screen;
        this.clock = clock;
        this.began = clock.getAsLong();
        this.lastWritten = began;
    }

    /** Returns a stream that goes to the same screen, and takes turns with the line. */
    OutputStream sharedWith(OutputStream other) {
        return new FilterOutputStream(other) {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                writeInstead(out, bytes, offset, length);
            }
        };
    }

    private synchronized void writeInstead(OutputStream other, byte[] bytes, int offset, int length)
            throws IOException {
        if (length > 0) {
            wipe();
            other.write(bytes, offset, length);
            other.flush();
            midLine = bytes[offset + length - 1] != '\n';
            lastWritten = clock.getAsLong();
        }
    }

    /** Starts to keep the line up to date. */
    void start() {
        if (screen != null) {
            FullHeap.repeat("ponder-progress", this::tick);
        }
    }

    /** Returns whether the line is still wanted. */
    synchronized boolean tick() {
        long now = clock.getAsLong();
        if (paused || closed || midLine || now - lastWritten < QUIET_NANOS) {
            return !closed;
        }
        long done = cases.getAsLong();
        long met = states;
        long fired = firings;
        String line = WIPE + "ponder: working, " + TimeUnit.NANOSECONDS.toSeconds(now - began - waited) + " s"
                + (done > 0 ? ", " + Words.count(done, "case") + " done" : "")
                + (met > 0 ? ", " + Words.count(met, "state") : fired > 0 ? ", " + Words.count(fired, "firing") : "");
        send(line.getBytes(UTF_8));
        showing = true;
        return true;
    }

    void countCases(LongSupplier done) {
        cases = done;
    }

    /** Returns what follows the engine's work for this line. */
    RunObserver observer() {
        return screen == null
                ? RunObserver.NONE
                : new RunObserver() {
                    @Override
                    public void progressed(long firingsSoFar, long statesSoFar) {
                        firings = firingsSoFar;
                        states = statesSoFar;
                    }

                    @Override
                    public void fired(String rule, long times) {
                        if (firings > 0) {
                            progressed(0, 0);
                        }
                    }
                };
    }

    /** Takes the line away while input is awaited. That time is not work. */
    synchronized void pause() {
        wipe();
        paused = true;
        pausedAt = clock.getAsLong();
    }

    synchronized void resume() {
        long wait = clock.getAsLong() - pausedAt;
        waited += wait;
        lastWritten += wait;
        paused = false;
    }

    @Override
    public synchronized void close() {
        wipe();
        closed = true;
    }

    private void wipe() {
        if (showing) {
            send(WIPE_BYTES);
            showing = false;
        }
    }

    private void send(byte[] text) {
        try {
            if (screen != null) {
                screen.write(text);
                screen.flush();
            }
        } catch (IOException terminalIsGone) {
            closed = true;
        }
    }
}
