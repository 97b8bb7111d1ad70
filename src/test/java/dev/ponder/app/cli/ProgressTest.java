package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.internal.packs.pouring.PouringPack;
import dev.ponder.internal.run.RunObserver;
import dev.ponder.testing.Fixtures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final AtomicLong millis = new AtomicLong();
    private final Progress progress = new Progress(screen, () -> millis.get() * 1_000_000);

    /** Returns what has been drawn since the last call, with a bar for each wipe. */
    private String after(long wait) {
        millis.addAndGet(wait);
        progress.tick();
        String drawn = screen.toString(UTF_8).replace("\r\033[K", "|");
        screen.reset();
        return drawn;
    }

    @Test
    void onlyLongWorkShowsAndNothingIsLeftBehind() {
        assertThat(after(900)).isEmpty();
        assertThat(after(200)).isEqualTo("|ponder: working, 1 s");
        progress.countCases(() -> 1200);
        progress.observer().progressed(16_384, 0);
        assertThat(after(1000)).isEqualTo("|ponder: working, 2 s, 1,200 cases done, 16,384 firings");
        progress.close();
        assertThat(after(5000)).isEqualTo("|");
    }

    @Test
    void aSearchShowsItsStatesWhileItRuns() {
        RunObserver line = progress.observer();
        StringBuilder shown = new StringBuilder();
        PouringPack.explore(
                Fixtures.core(Fixtures.PONDER).withObserver(new RunObserver() {
                    @Override
                    public void progressed(long firings, long states) {
                        line.progressed(firings, states);
                        shown.append(after(1000));
                    }

                    @Override
                    public void fired(String rule, long times) {
                        line.fired(rule, times);
                    }
                }),
                Fixtures.vessels(160, 53, 54, 59).build());

        assertThat(shown).matches("\\|ponder: working, 1 s, [\\d,]+ states.*");
        assertThat(after(0)).matches("\\|ponder: working, \\d s");
    }

    @Test
    void otherOutputWipesItAndIsNotDrawnOver() throws IOException {
        OutputStream results = progress.sharedWith(screen);
        after(2000);
        results.write("half a".getBytes(UTF_8));
        assertThat(after(5000)).isEqualTo("|half a");
        results.write(" line\n".getBytes(UTF_8));
        assertThat(after(500)).isEqualTo(" line\n");
        assertThat(after(500)).isEqualTo("|ponder: working, 8 s");
    }

    @Test
    void waitingForInputIsNotWork() {
        after(2000);
        progress.pause();
        assertThat(after(60_000)).isEqualTo("|");
        progress.resume();
        assertThat(after(1000)).isEqualTo("|ponder: working, 3 s");
    }
}
