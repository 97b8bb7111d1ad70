package dev.ponder.internal.store;

import static dev.ponder.testing.Client.COINS;
import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.app.server.Service;
import dev.ponder.app.server.ServiceSettings;
import dev.ponder.decision.Decision;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Postgres;
import dev.ponder.testing.Services;
import dev.ponder.testing.Turnstile;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;

/** The log in a PostgreSQL that is pooled, slow, hung or shared with a frozen service. */
@Tag("slow")
class PostgresLogTest {
    private static final String TAKE_LOCK = "SELECT pg_advisory_xact_lock(x'706f6e646572'::bigint)";

    static Postgres postgres;

    @BeforeAll
    static void start() throws Exception {
        postgres = new Postgres();
    }

    @AfterAll
    static void stop() throws Exception {
        if (postgres != null) {
            postgres.remove();
        }
    }

    private static String ask(Statement sql, String query) throws SQLException {
        try (ResultSet row = sql.executeQuery(query)) {
            return row.next() ? row.getString(1) : "";
        }
    }

    @Test
    void itWorksBehindPgBouncerInTransactionMode() throws Exception {
        String log = postgres.pooled(postgres.database("pooled"));
        try (Service service = Services.start(log)) {
            Client client = new Client(service.address());
            for (int round = 0; round < 10; round++) {
                List<CompletableFuture<Client.Answer>> answers = IntStream.range(10 * round, 10 * round + 10)
                        .mapToObj(key -> client.postLater(COINS, "{}", "Idempotency-Key", "k" + key))
                        .toList();
                assertThat(answers).extracting(answer -> answer.join().code()).containsOnly("201");
            }
        }
        assertThat(Outcome.of("", "log", "verify", "--log", log).out()).startsWith("100 records: 100 certified");
    }

    @Test
    void aDatabaseThatCannotHoldEveryNameIsRefused() throws Exception {
        String log = postgres.database("western", "LATIN1");

        assertThatThrownBy(() -> Services.start(log).close())
                .hasMessageContaining("is in LATIN1", "expected one in UTF-8");
    }

    /** The function that the filter calls is made to wait for a lock that the test holds. */
    @Test
    void slowListingsHoldNoRetryUp() throws Exception {
        String log = postgres.database("listed") + "&currentSchema=public,pg_catalog";
        try (Service service = Services.start(log);
                Connection other = DriverManager.getConnection(log);
                Statement sql = other.createStatement()) {
            Client client = new Client(service.address());
            String rule = URLEncoder.encode(
                    client.post(COINS, "{}")
                            .json()
                            .findValue("rule")
                            .get("name")
                            .asText(),
                    StandardCharsets.UTF_8);
            sql.execute(
                    "CREATE FUNCTION public.replace(text, text, text) RETURNS text LANGUAGE sql AS 'SELECT pg_advisory_xact_lock_shared(1); SELECT $1'; SELECT pg_advisory_lock(1)");
            for (int listing = 0; listing < 8; listing++) {
                new Thread(() -> client.get("/v1/decisions?rule=" + rule)).start();
            }
            eventually(() -> ask(sql, "SELECT count(*) FROM pg_locks WHERE objid = 1 AND NOT granted")
                    .equals("4"));

            assertThat(client.post(COINS, "{}", "Idempotency-Key", "k").code()).isEqualTo("201");
        }
    }

    @Test
    void aHungServerIsGivenUpAtADeadline() throws Exception {
        try (LogWriter writer = LogWriter.open(postgres.database("hung"), Thread::new)) {
            Decision decision = Fixtures.PONDER.decide("coins", "{}");
            // The rules' text is asked for in the midst of the transaction.
            Submission hanging = Submissions.of(decision, () -> {
                signal("STOP");
                return List.of();
            });
            try {
                assertThatThrownBy(() -> writer.append(hanging)).hasMessageContaining("did not answer within 5 s");
                assertThat(writer.trouble()).isPresent();
            } finally {
                signal("CONT");
            }
            eventually(() -> writer.trouble().isEmpty());
        }
    }

    private static void signal(String name) {
        try {
            postgres.signal(name);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void aServiceThatFreezesWithTheLockCostsAnotherNoDecision() throws Exception {
        String log = postgres.database("frozen");
        try (LogWriter frozen = LogWriter.open(log, Thread::new);
                Service service = Services.start(log, null, List.of("pouring"), ServiceSettings.Trust.NONE);
                Turnstile turnstile = Turnstile.shut()) {
            Submission freezing = Submissions.of(Fixtures.PONDER.decide("coins", "{}"), () -> {
                Turnstile.hold();
                return List.of();
            });
            CompletableFuture<LogWriter.Appended> unused =
                    CompletableFuture.supplyAsync(() -> frozen.append(freezing), work -> new Thread(work).start());
            turnstile.awaitWaiting(1);

            assertThat(new Client(service.address())
                            .post(Client.POURING, Client.halve(4, 1, 3))
                            .code())
                    .isEqualTo("201");
        }
    }

    /** A copy that is never ended leaves the server in the same state as half a statement does. */
    @Test
    void oneThatFreezesWithinAStatementLosesTheLockToo() throws Exception {
        String log = postgres.database("halfway");
        try (Service service = Services.start(log);
                Connection frozen = DriverManager.getConnection(log);
                Statement sql = frozen.createStatement()) {
            Client client = new Client(service.address());
            sql.execute(
                    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL application_name = 'ponder for 3 s';" + TAKE_LOCK);
            frozen.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY ponder_rule_sets FROM STDIN");

            eventually(() -> client.post(COINS, "{}").status() == 201);
        }
    }
}
