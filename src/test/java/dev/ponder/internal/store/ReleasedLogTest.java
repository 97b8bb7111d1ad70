package dev.ponder.internal.store;

import static dev.ponder.testing.Fixtures.quoted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.app.server.Service;
import dev.ponder.testing.Client;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Postgres;
import dev.ponder.testing.Services;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Logs of schema version 1, as a release wrote them. Every later release must open them, and carry them on. */
@Tag("slow")
class ReleasedLogTest {
    private static final Path KEPT = Path.of("src/test/resources/format-1");
    private static final String WHOLE =
            "3 records: 1 certified, 2 traced. The chain is whole.\nWith no --head or --receipt, a cut-off tail cannot be seen.\nhead sha256:";

    @TempDir
    Path folder;

    @Test
    void theSqliteLogOpensWholeAndGoesOn() throws Exception {
        String log =
                Files.copy(KEPT.resolve("log.db"), folder.resolve("ponder.db")).toString();
        String saved = Files.readString(KEPT.resolve("logged-decision.json"));
        String head = "4bd6fa80f605255a5a1af001443bf3d1f253fc8298304e10ffd3734266697cee";
        requireWhole(log, head);
        assertThat(Outcome.of("", "log", "show", "1", "--log", log).out()).isEqualTo(saved);
        assertThat(Outcome.of(saved, "verify").out()).contains("is right");

        try (Service service = Services.start(folder)) {
            Client client = new Client(service.address());
            String problem = quoted(
                    "{'coins':['A','B','假'],'advise':true,'weighings':[{'left':['A'],'right':['B'],'result':'up'}]}");
            assertThat(client.post(Client.COINS, problem, "Idempotency-Key", "first")
                            .body())
                    .isEqualTo(saved);
            assertThat(client.post(Client.COINS, problem).status()).isEqualTo(201);
        }
        assertThat(Outcome.of("", "log", "verify", "--log", log, "--head", head).out())
                .startsWith("4 records: 2 certified, 2 traced. The chain is whole. The given head is record 3.");
    }

    @Test
    void thePostgresLogOpensWholeAndANewerOneIsRefused() throws Exception {
        Postgres postgres = new Postgres();
        try {
            String log = postgres.database("kept");
            assertThat(Outcome.of("", "log", "list", "--log", log).err()).contains("there is no log here");
            try (Connection connection = DriverManager.getConnection(log);
                    Statement sql = connection.createStatement()) {
                sql.execute(Files.readString(KEPT.resolve("log-postgresql.sql")));
                requireWhole(log, "02d3d7e8426e43805bdf4d08fec0a1ef661aa1f344b904018a88c805293c1556");
                sql.execute("UPDATE ponder_schema SET version = 99");
            }
            assertThat(Outcome.of("", "serve", "--port", "0", "--log", log).err())
                    .contains("schema version 99");
        } finally {
            postgres.remove();
        }
    }

    private static void requireWhole(String log, String head) {
        assertThat(Outcome.of("", "log", "verify", "--log", log, "--run-logged-rules")
                        .out())
                .startsWith("3 records: 3 certified.");
        assertThat(Outcome.of("", "log", "verify", "--log", log)).isEqualTo(new Outcome(0, WHOLE + head + "\n", ""));
        assertThat(Outcome.of("", "log", "replay", "--log", log, "--rules", "examples/rules/trusted-coin"))
                .isEqualTo(
                        new Outcome(0, "coins: none of 2 answers changed.\npouring: none of 1 answer changed.\n", ""));
    }
}
