package dev.ponder.internal.store;

import static dev.ponder.testing.Client.COINS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ponder.app.server.Service;
import dev.ponder.released.Released;
import dev.ponder.testing.Client;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The log as a file: who can read it, and how it is searched and checked. */
class SqliteLogTest {
    @TempDir
    Path folder;

    private Path log() {
        return folder.resolve("ponder.db");
    }

    private void sql(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + log());
                Statement sql = connection.createStatement()) {
            for (String statement : statements) {
                sql.execute(statement);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({", rw-------", "rw-r--r--, rw-------", "rw-r-----, rw-r-----"})
    void otherUsersCannotReadItOrItsSideFiles(String before, String after) throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "files have no modes here");
        if (before != null) {
            Files.setPosixFilePermissions(
                    Files.copy(Released.FOLDER.resolve("log-sqlite.db"), log()),
                    PosixFilePermissions.fromString(before));
        }
        try (Service service = Services.start(folder)) {
            new Client(service.address()).post(COINS, "{}");
            for (String ending : List.of("", "-wal", "-shm")) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(Path.of(log() + ending))))
                        .isEqualTo(after);
            }
        }
    }

    /** A page of the early records is destroyed, so a search that goes through them fails. */
    @Test
    void sinceReadsNoEarlierRecordAndMissesNoneFromASlowClock() throws Exception {
        Services.start(folder).close();
        sql("""
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
            INSERT INTO ponder_decisions SELECT i, 'id' || i,
              CASE WHEN i = 997 THEN '2026-03-01' WHEN i IN (995, 998, 1000) THEN '2026-03-02' ELSE '2026-01-01' END || 'T00:00:00.000Z',
              'coins', 'ambiguous', CASE i WHEN 500 THEN 'EARLY' ELSE '' END, '', '[]', NULL, NULL, '', '', NULL, NULL, NULL, NULL, '{}' FROM n""");
        byte[] bytes = Files.readAllBytes(log());
        int page = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("EARLY") / 4096 * 4096;
        Arrays.fill(bytes, page, page + 4096, (byte) 0xff);
        Files.write(log(), bytes);

        assertThat(Outcome.of("", "log", "list", "--limit=999", "--log=" + log())
                        .err())
                .contains("cannot be read");
        assertThat(Outcome.of("", "log", "list", "--since=2026-02-01", "--log=" + log())
                        .out()
                        .lines()
                        .map(line -> line.substring(0, 6).strip()))
                .containsExactly("1000", "998", "997", "995");
        assertThat(Outcome.of("", "log", "export", "--since=2026-02-01", "--log=" + log())
                        .out()
                        .lines()
                        .map(line -> line.replaceAll("\\{\"id\":\"id(\\d+).*", "$1")))
                .containsExactly("995", "997", "998", "1000");
        assertThat(Outcome.of("", "log", "list", "--since=2027-01-01", "--log=" + log())
                        .err())
                .contains("no decision matches");
    }

    @Test
    void anAlteredRecordIsNotExplainedEvenWithItsHashRedone() throws Exception {
        String location;
        try (Service service = Services.start(folder)) {
            location = new Client(service.address())
                    .post(COINS, Client.TWELVE_COINS)
                    .header("Location");
        }
        sql("UPDATE ponder_decisions SET decision = replace(decision, '\"light\"', '\"heavy\"')");
        requireNotExplained("does not match its hash");
        try (LogReader log = LogReader.open(log().toString())) {
            RecordHeader record = log.withNumber(1).orElseThrow();
            sql("UPDATE ponder_decisions SET hash = '"
                    + Submissions.hashWith(record, log.load(record).decision()) + "'");
        }
        requireNotExplained("the checker rejects");
        try (Service service = Services.start(folder)) {
            Client client = new Client(service.address());
            assertThat(client.get(location + "/explanation").code()).isEqualTo("500 record-damaged");
            assertThat(client.get(location + "/explanation?format=digest").at("/check/status"))
                    .isEqualTo("rejected");
        }
    }

    private void requireNotExplained(String cause) {
        Outcome shown = Outcome.of("", "log", "show", "1", "--explain", "--log=" + log());
        assertThat(shown.out()).isEmpty();
        assertThat(shown.err()).contains(cause);
        assertThat(shown.exit()).isEqualTo(1);
    }

    @Test
    void aFileOfOneByteIsNotTakenForAnEmptyLog(@TempDir Path other) throws IOException {
        Path file = Files.writeString(other.resolve("flag"), "1");
        assertThatThrownBy(() -> LogWriter.open(file.toString(), Thread::new).close())
                .hasMessageContaining("not a decision log");
        assertThat(file).hasContent("1");
    }
}
