package dev.ponder.app.server;

import static dev.ponder.testing.Client.COINS;
import static dev.ponder.testing.Client.TWELVE_COINS;
import static dev.ponder.testing.ServiceProcess.QUICK;
import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Load;
import dev.ponder.testing.OldLogs;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Postgres;
import dev.ponder.testing.ServiceProcess;
import dev.ponder.testing.Services;
import dev.ponder.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, killed and stopped under load. */
class CrashIT {
    @TempDir
    Path folder;

    /** Returns how many records there are. */
    private static int requireAllInAWholeChain(Map<String, String> acknowledged, String log) {
        Map<String, String> logged = Outcome.of(
                        "", "log", "list", "--limit", "10000000", "--format", "json", "--log", log)
                .out()
                .lines()
                .map(Fixtures::parse)
                .collect(Collectors.toMap(
                        record -> record.get("id").asText(),
                        record -> record.get("hash").asText()));
        assertThat(acknowledged).isNotEmpty();
        assertThat(acknowledged.entrySet()).allMatch(logged.entrySet()::contains);
        JsonNode audit = Fixtures.parse(Outcome.of("", "log", "verify", "--format", "json", "--log", log)
                .out());
        assertThat(audit.path("broken").asInt(-1)).as("%s", audit).isZero();
        assertThat(audit.path("certified").asInt() + audit.path("traced").asInt())
                .isEqualTo(logged.size());
        return logged.size();
    }

    @Test
    void everyAcknowledgedDecisionSurvivesTenKills() throws Exception {
        Random random = new Random(6);
        Map<String, String> acknowledged = new HashMap<>();
        for (int kill = 0; kill < 10; kill++) {
            Load load;
            try (ServiceProcess service = ServiceProcess.start(folder, QUICK, "--timeout", "60")) {
                Client client = service.client().unchecked();
                load = new Load(16, serial -> client.post(COINS, TWELVE_COINS));
                load.awaitMore(50 + random.nextInt(400));
            }
            load.close();
            assertThat(load.failures).containsOnlyKeys("no reply");
            acknowledged.putAll(load.acknowledged);
        }
        requireAllInAWholeChain(acknowledged, folder + "/ponder.db");
    }

    @Test
    void onSigtermItAnswersAllThatItLogsAndLogsAllThatItAnswers() throws Exception {
        Fixtures.write(folder, "mine/coins/mine.drl", Fixtures.COINS_HEADER + """
                rule "Wait for a file" when Coin( name == "slow" ) then
                    while ( !new java.io.File( "go" ).exists() ) { Thread.sleep( 20 ); }
                end""");
        try (ServiceProcess service = ServiceProcess.start(folder, QUICK, "--rules", "mine", "--timeout", "60")) {
            Client client = service.client();
            CompletableFuture<Client.Answer> slow = client.postLater(COINS, "{\"coins\": [\"slow\"]}");
            eventually(() -> client.metric("ponder_requests_open") == 1);
            Load load = new Load(8, serial -> client.unchecked().post(COINS, TWELVE_COINS));
            load.awaitMore(50);

            service.process().toHandle().destroy();
            eventually(() -> client.get("/health").code().equals("503 stopping"));
            Files.createFile(folder.resolve("go"));
            service.process().waitFor();
            load.close();

            assertThat(slow.join().status()).isEqualTo(201);
            assertThat(folder.resolve("ponder.db-wal")).doesNotExist();
            assertThat(requireAllInAWholeChain(load.acknowledged, folder + "/ponder.db"))
                    .isEqualTo(load.acknowledged.size() + 1);
            assertThat(folder.resolve("serve.log"))
                    .content()
                    .endsWith("Stopped\n")
                    .doesNotContain("ERROR", "\tat ");
        }
    }

    @Test
    void twoServicesKeepOneChainInPostgresAndOutliveItsCrash() throws Exception {
        Postgres postgres = new Postgres();
        try {
            String log = postgres.database("shared") + "&password=s3cret";
            try (ServiceProcess one = ServiceProcess.start(folder, QUICK, "--log", log, "--timeout", "60");
                    ServiceProcess other = ServiceProcess.start(folder, QUICK, "--log", log, "--timeout", "60")) {
                List<Client> clients = List.of(one.client(), other.client());
                // Both get the same keys at about the same time, and each key must make one record.
                List<Load> loads = clients.stream()
                        .map(client -> new Load(
                                8,
                                serial -> serial % 2 == 0
                                        ? client.unchecked().post(COINS, TWELVE_COINS)
                                        : client.unchecked()
                                                .post(COINS, TWELVE_COINS, "Idempotency-Key", "key " + serial)))
                        .toList();
                try {
                    loads.forEach(load -> load.awaitMore(300));
                    assertThat(loads).allMatch(load -> load.failures.isEmpty());
                    postgres.crash();
                    eventually(() -> clients.stream()
                            .allMatch(client -> client.get("/health").status() == 503));
                    postgres.start();
                    loads.forEach(load -> load.awaitMore(300));
                } finally {
                    loads.forEach(Load::close);
                }
                Map<String, String> acknowledged = new HashMap<>();
                for (Load load : loads) {
                    assertThat(load.failures).containsOnlyKeys("503 log-unavailable");
                    acknowledged.putAll(load.acknowledged);
                }
                assertThat(clients).allMatch(client -> client.get("/health").status() == 200);
                assertThat(clients.stream()
                                .map(client -> client.post(COINS, TWELVE_COINS, "Idempotency-Key", "key 1")
                                        .body())
                                .distinct())
                        .hasSize(1);
                requireAllInAWholeChain(acknowledged, log);
                assertThat(clients.get(0)
                                .get(
                                        "/v1/decisions?since=2020-01-01&status=identified&limit=3&rule=Coins+on+a+balanced+scale+are+genuine")
                                .json()
                                .get("decisions"))
                        .hasSize(3);
                assertThat(folder.resolve("serve.log"))
                        .content()
                        .contains("cannot be written", "can be written again")
                        .doesNotContain("s3cret");
            }
        } finally {
            postgres.remove();
        }
    }

    @Test
    void killsDuringErasuresLoseNothingAndTheNextStartFinishesThem() throws Exception {
        Random random = new Random(7);
        Map<String, String> kept = new HashMap<>();
        Set<String> erased = ConcurrentHashMap.newKeySet();
        for (int kill = 0; kill < 4; kill++) {
            String prefix = "Erasable" + kill + "x";
            Load load;
            Load erasing;
            try (ServiceProcess service = ServiceProcess.start(folder, QUICK, "--timeout", "60")) {
                Client client = service.client().unchecked();
                load = new Load(8, serial -> client.post(COINS, TWELVE_COINS));
                erasing = new Load(1, serial -> {
                    Client.Answer made = client.post(
                            COINS,
                            "{\"coins\": [\"" + prefix + serial + "x\"]}",
                            "Ponder-Subject",
                            prefix + serial + "x");
                    if (client.post("/v1/erasures", "{\"subject\": \"" + prefix + serial + "x\", \"why\": \"Asked\"}")
                                    .status()
                            == 201) {
                        erased.add(prefix + serial + "x");
                    }
                    return made;
                });
                erasing.awaitMore(3);
                load.awaitMore(20 + random.nextInt(100));
            }
            load.close();
            erasing.close();
            kept.putAll(load.acknowledged);
        }
        String log = folder + "/ponder.db";
        Services.start(log).close();
        String left = Outcome.of("", "log", "export", "--log", log).out();

        assertThat(Outcome.of("", "log", "verify", "--log", log).exit()).isZero();
        assertThat(kept.keySet()).allMatch(left::contains);
        assertThat(erased).isNotEmpty().noneMatch(left::contains);
        assertThat(Shell.run(folder, "cat ponder.db* | LC_ALL=C grep -ao 'Erasable[0-9]x[0-9]*x' | sort -u")
                        .out()
                        .lines())
                .allMatch(left::contains);
    }

    @Test
    void aKillInTheMiddleOfAMigrationLosesNothing() throws Exception {
        Path log = folder.resolve("ponder.db");
        String head = OldLogs.write(log, 12_000);
        Process process = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        Shell.JAR.toString(),
                        "serve",
                        "--port",
                        "0")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + log);
                Statement sql = connection.createStatement()) {
            // That table comes with the first of its seven transactions.
            while (process.isAlive()
                    && !sql.executeQuery("SELECT 1 FROM sqlite_master WHERE name = 'ponder_unfinished'")
                            .next()) {
                Thread.sleep(1);
            }
            process.destroyForcibly().waitFor();
        } finally {
            process.destroyForcibly();
        }
        Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> Services.start(log.toString()), work -> new Thread(work).start()))
                .limit(2)
                .toList()
                .forEach(started -> started.join().close());

        assertThat(Outcome.of("", "log", "verify", "--log", log.toString(), "--head", head)
                        .out())
                .startsWith("12,007 records: 12,004 certified, 3 traced. The chain is whole.");
    }
}
