package dev.ponder.internal.store;

import static dev.ponder.testing.Fixtures.PONDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Outcome;
import dev.ponder.testing.Postgres;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several writers that all find a log missing, and make it at the same moment. */
@Tag("slow")
class LogWriterTest {
    private static final Submission DECISION = Submissions.of(PONDER, PONDER.decide("coins", "{}"));

    private static void race(String log) {
        Runnable writing = () -> {
            try (LogWriter writer = LogWriter.open(log, Thread::new)) {
                IntStream.range(0, 5).forEach(any -> writer.append(DECISION));
            }
        };
        IntStream.range(0, 4)
                .mapToObj(any -> CompletableFuture.runAsync(writing, work -> new Thread(work).start()))
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(Outcome.of("", "log", "verify", "--log", log).out())
                .startsWith("20 records: 20 certified. The chain is whole.");
    }

    @Test
    void theyShareOneSqliteFile(@TempDir Path folder) {
        IntStream.range(0, 10)
                .forEach(round -> race(folder.resolve(round + ".db").toString()));
    }

    @Test
    void theyShareOnePostgresDatabase() throws Exception {
        Postgres postgres = new Postgres();
        try {
            race(postgres.database("fresh"));
        } finally {
            postgres.remove();
        }
    }
}
