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
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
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
                        0, "7 records: 4 certified, 3 traced. The chain is whole.\nhead " + head + "\n", ""));
        Outcome replayed = Outcome.of(
                "",
                "log",
                "replay",
                "--log=" + log,
                "--rules=" + Released.rules("pooled-tests"),
                "--rules=" + Released.rules("river-crossing"),
                "--rules=" + Released.rules("kinds"));
        assertThat(replayed.exit()).as("%s", replayed).isZero();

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
    }

    private static String hashOf(Client.Answer reply) throws Exception {
        return "sha256:"
                + HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256")
                                .digest(reply.body().getBytes(UTF_8)));
    }
}
