package dev.ponder.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Postgres;
import dev.ponder.testing.Services;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A log of schema 1 opens whole, answers its retries with the very bytes that it first gave, and goes on. */
class ReleasedLogsTest {
    @Test
    void inSqlite(@TempDir Path folder) throws Exception {
        requireWhole(
                Files.copy(Released.FOLDER.resolve("log-sqlite.db"), folder.resolve("ponder.db"))
                        .toString(),
                "log-sqlite-requests.jsonl");
    }

    @Test
    void inPostgres() throws Exception {
        Postgres postgres = new Postgres();
        try {
            String log = postgres.database("released");
            try (Connection connection = DriverManager.getConnection(log);
                    Statement sql = connection.createStatement()) {
                sql.execute(Files.readString(Released.FOLDER.resolve("log-postgresql.sql")));
            }
            requireWhole(log, "log-postgresql-requests.jsonl");
        } finally {
            postgres.remove();
        }
    }

    private static void requireWhole(String log, String file) throws Exception {
        List<JsonNode> requests =
                Released.lines(file).stream().map(Fixtures::parse).toList();
        String head = requests.get(requests.size() - 1).get("record").asText();
        assertThat(Outcome.of("", "log", "verify", "--log", log))
                .isEqualTo(new Outcome(
                        0,
                        "7 records: 4 certified, 3 traced. The chain is whole.\nWith no --head or --receipt, a cut-off tail cannot be seen.\nhead "
                                + head + "\n",
                        ""));
        Outcome replayed = Outcome.of(
                "",
                "log",
                "replay",
                "--log=" + log,
                "--rules=" + Released.rules("pooled-tests"),
                "--rules=" + Released.rules("river-crossing"),
                "--rules=" + Released.rules("kinds"));
        assertThat(replayed.exit()).as("%s", replayed).isZero();

        List<Outcome> before = questions(log);
        assertThat(versionOf(log)).as("after commands that only read").isEqualTo(1);
        assertThat(before)
                .allMatch(outcome -> outcome.exit() == 0 && !outcome.out().isEmpty());
        // Two services start at once.
        Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> Services.start(log), work -> new Thread(work).start()))
                .limit(2)
                .toList()
                .forEach(started -> started.join().close());
        assertThat(versionOf(log)).isEqualTo(2);
        assertThat(questions(log)).isEqualTo(before);

        try (var service = Services.start(log)) {
            Client client = new Client(service.address());
            for (JsonNode request : requests) {
                String reply = request.get("reply").asText();
                assertThat(hashOf(client.get(request.get("location").asText()))).isEqualTo(reply);
                if (request.hasNonNull("key")) {
                    assertThat(hashOf(client.post(
                                    "/v1/packs/" + request.get("pack").asText() + "/decisions",
                                    request.get("problem").asText(),
                                    "Idempotency-Key",
                                    request.get("key").asText())))
                            .as("the retry with %s", request.get("key"))
                            .isEqualTo(reply);
                }
            }
            assertThat(client.post(Client.COINS, "{}", "Idempotency-Key", "order-17")
                            .code())
                    .isEqualTo("409 key-reused");
            assertThat(client.post(Client.COINS, "{}").status()).isEqualTo(201);
        }
        assertThat(Outcome.of("", "log", "verify", "--log", log, "--head", head).out())
                .startsWith("8 records: 5 certified, 3 traced. The chain is whole. The given head is record 7.");

        String first = requests.get(0).get("location").asText();
        String id = first.replace("/v1/decisions/", "");
        assertThat(Outcome.of("", "log", "erase", "--log", log, "--id", id, "--why", "Asked")
                        .out())
                .isEqualTo("Erased 1 record.\n");
        assertThat(Outcome.of("", "log", "verify", "--log", log, "--head", head).out())
                .contains("1 erased, 1 erasure. The chain is whole.");
        assertThat(Outcome.of("", "log", "list", "--log", log, "--status", "erased", "--format", "json")
                        .out())
                .hasLineCount(1)
                .doesNotContain(id);
        try (var service = Services.start(log)) {
            assertThat(new Client(service.address()).get(first).code()).isEqualTo("410 erased");
        }
    }

    private static List<Outcome> questions(String log) {
        String report = Outcome.of("", "log", "report", "--format", "json", "--log", log)
                .out();
        return Stream.of(
                        List.of("report"),
                        List.of(
                                "list",
                                "--concluded",
                                Fixtures.parse(report)
                                        .get("concluded")
                                        .fieldNames()
                                        .next()),
                        List.of(
                                "list",
                                "--fired",
                                Fixtures.parse(report).get("rule").fieldNames().next(),
                                "--until",
                                "2100-01-01"),
                        List.of("export"))
                .map(words -> Outcome.of(
                        "",
                        Stream.of(List.of("log"), words, List.of("--log", log))
                                .flatMap(List::stream)
                                .toArray(String[]::new)))
                .toList();
    }

    private static int versionOf(String log) throws SQLException {
        try (Connection connection = DriverManager.getConnection(log.startsWith("jdbc:") ? log : "jdbc:sqlite:" + log);
                Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery("SELECT version FROM ponder_schema")) {
            row.next();
            return row.getInt(1);
        }
    }

    private static String hashOf(Client.Answer reply) throws Exception {
        return "sha256:"
                + HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256")
                                .digest(reply.body().getBytes(UTF_8)));
    }
}
