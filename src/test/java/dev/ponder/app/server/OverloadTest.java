package dev.ponder.app.server;

import static dev.ponder.testing.Client.COINS;
import static dev.ponder.testing.Client.POURING;
import static dev.ponder.testing.Client.TWELVE_COINS;
import static dev.ponder.testing.Client.halve;
import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.store.LogWriter;
import dev.ponder.testing.Client;
import dev.ponder.testing.Client.Answer;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Services;
import dev.ponder.testing.Turnstile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The service under strain: 4 quick workers and a queue of 2, and so 1 costly worker and a queue of 1. */
@Tag("slow")
class OverloadTest {
    private static final String HOLD = "{\"coins\": [\"hold\"]}";

    @TempDir
    Path folder;

    Turnstile turnstile = Turnstile.shut();
    Service service;
    Client client;

    @BeforeEach
    void start() {
        Path rules = Fixtures.write(folder.resolve("mine"), "coins/mine.drl", Turnstile.COIN_RULES + """
                declare Count n : int end
                rule "Begin to loop" when Coin( name == "loop" ) then insert( new Count( 0 ) ); end
                rule "Loop" when $count : Count( n >= 0 ) then modify( $count ) { setN( $count.getN() + 1 ) } end
                """);
        Fixtures.write(rules, "pouring/mine.drl", Fixtures.POURING_HEADER + """
                rule "Hold deep in a search" when Layer( depth == 999 ) then dev.ponder.testing.Turnstile.hold(); end
                """);
        service = Services.start(folder, null, 4, 2, rules);
        client = new Client(service.address());
    }

    @AfterEach
    void stop() {
        turnstile.close();
        service.close();
    }

    private List<CompletableFuture<Answer>> send(int count, String path, String problem) {
        return Stream.generate(() -> client.postLater(path, problem))
                .limit(count)
                .toList();
    }

    @Test
    void pastTheQueueTheReplyIs503AndAStopFinishesWhatWasAccepted() {
        List<CompletableFuture<Answer>> accepted = send(6, COINS, HOLD);
        turnstile.awaitWaiting(4);
        eventually(() -> client.metric("ponder_requests_open") == 6);
        assertThat(client.post(COINS, "{}").code()).isEqualTo("503 overloaded");
        assertThat(client.get("/health").status()).isEqualTo(200);

        CompletableFuture<Void> stopped = CompletableFuture.runAsync(service::close, work -> new Thread(work).start());
        eventually(() -> client.get("/health").code().equals("503 stopping"));
        assertThat(client.post(COINS, "{}").code()).isEqualTo("503 stopping");
        turnstile.close();
        stopped.join();
        assertThat(accepted).allMatch(answer -> answer.join().status() == 201);
        assertThat(Outcome.of("", "log", "verify", "--log", folder + "/ponder.db")
                        .out())
                .startsWith("6 records");
    }

    @Test
    void cheapProblemsPassWhileCostlyOnesWaitForEachOther() {
        String costly = halve(1200, 1, 1199);
        List<CompletableFuture<Answer>> accepted = send(2, POURING, costly);
        turnstile.awaitWaiting(1);
        eventually(() -> client.metric("ponder_requests_open{lane=\"costly\"}") == 2);

        assertThat(client.post(POURING, costly).at("/detail")).contains("too much costly work");
        assertThat(client.post(COINS, TWELVE_COINS).status()).isEqualTo(201);
        assertThat(client.post(POURING, halve(8, 5, 3)).status()).isEqualTo(201);
        turnstile.close();
        assertThat(accepted)
                .allMatch(answer -> answer.join().at("/answer/length").equals("1199"));
        eventually(() -> client.metric("ponder_requests_open") == 0);

        // Nor can a request lift the firing budget that grows with the problem.
        assertThat(client.post(COINS + "?max-firings=1000000000", "{\"coins\": [\"loop\"]}")
                        .at("/detail"))
                .containsPattern("limit of 100,0\\d\\d firings");
    }

    @Test
    void aRuleThatNeverReturnsCostsOneReplyAndAWorker() {
        for (int lost = 1; lost <= 4; lost++) {
            Answer answer = client.post(COINS + "?timeout=1.5", HOLD);
            assertThat(answer.code()).isEqualTo("422 limit");
            assertThat(answer.at("/detail")).contains("\"Hold\" (coins/mine.drl:2) did not return");
            assertThat(client.metric("ponder_workers_lost")).isEqualTo(lost);
            assertThat(client.get("/health").code()).isEqualTo(lost <= 2 ? "200" : "503 workers-lost");
            assertThat(client.post(COINS, "{}").code()).isEqualTo(lost < 4 ? "201" : "503 workers-lost");
        }
        turnstile.close();
        eventually(() -> client.metric("ponder_workers_lost") == 0);
        assertThat(client.post(COINS, "{}").status()).isEqualTo(201);
    }

    @Test
    void aRefusedChangeThatNeverReturnsTakesNoRequestsWorker() {
        service.close();
        Path rules = folder.resolve("mine");
        service = Service.start(new ServiceSettings(
                "127.0.0.1",
                0,
                null,
                folder + "/ponder.db",
                List.of(rules),
                List.of(),
                ServiceSettings.DEFAULT_LIMITS,
                1,
                1,
                RuleCache.BUILT_IN,
                false,
                List.of(),
                ServiceSettings.Trust.NONE));
        client = new Client(service.address());
        Fixtures.write(rules, "coins/cases/hold.yaml", "- {problem: " + HOLD + ", expect: {coin: hold}}");
        eventually(() -> client.get("/v1/packs").at("/refused/cause").contains("did not return"));
        assertThat(client.metric("ponder_workers_lost{lane=\"reload\"}")).isEqualTo(1);
        assertThat(client.get("/health").status()).isEqualTo(200);
        assertThat(client.post(COINS, "{}").status()).isEqualTo(201);
    }

    @Test
    void aLogThatCannotBeWrittenGives503AndNever201() throws Exception {
        Path file = folder.resolve("ponder.db");
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement sql = other.createStatement()) {
            sql.execute("BEGIN IMMEDIATE");
            assertThat(client.post(COINS, "{}").code()).isEqualTo("503 log-unavailable");
            assertThat(client.get("/health").code()).isEqualTo("503 log-unavailable");
            assertThat(client.post("/v1/packs/coins/previews", "{}").status()).isEqualTo(200);
            sql.execute("ROLLBACK");
            eventually(() -> client.get("/health").status() == 200);

            // A write that fails half way must not leave the chain, or the rules' text, believed to be there.
            sql.execute("CREATE TRIGGER full BEFORE INSERT ON ponder_decisions BEGIN SELECT RAISE(ABORT, 'full'); END");
            assertThat(client.post(COINS, "{}").status()).isEqualTo(503);
            sql.execute("DROP TRIGGER full");
            assertThat(client.post(COINS, "{}").status()).isEqualTo(201);
            assertThat(Outcome.of("", "log", "verify", "--log", file.toString()).out())
                    .startsWith("1 record: 1 traced. The chain is whole.");

            sql.execute("UPDATE ponder_schema SET version = 3");
            assertThat(client.post(COINS, "{}").status()).isEqualTo(503);
            sql.execute("UPDATE ponder_schema SET version = 2");
        }
    }

    @Test
    void aLogThatIsMovedAwayKeepsItsRecordsAndIsNotOverwritten() throws Exception {
        Path file = folder.resolve("ponder.db");
        Path moved = folder.resolve("moved.db");
        for (int records = 1; records <= 2; records++) {
            assertThat(client.post(COINS, "{}").status()).isEqualTo(201);
            Files.move(file, moved);
            assertThat(client.post(COINS, "{}").code()).isEqualTo("503 log-unavailable");
            Path copy = Files.copy(moved, folder.resolve(records + ".db"));
            assertThat(Outcome.of("", "log", "verify", "--log", copy.toString()).out())
                    .startsWith(records + " record");
            assertThatThrownBy(() -> LogWriter.open(file.toString(), Thread::new))
                    .hasMessageContaining("a new log would overwrite");
            Files.move(moved, file);
        }
    }
}
