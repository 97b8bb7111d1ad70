package dev.ponder.app.server;

import static dev.ponder.testing.Client.COINS;
import static dev.ponder.testing.Client.POURING;
import static dev.ponder.testing.Client.halve;
import static dev.ponder.testing.Fixtures.COINS_HEADER;
import static dev.ponder.testing.Fixtures.write;
import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.limits.Limits;
import dev.ponder.testing.Client;
import dev.ponder.testing.Client.Answer;
import dev.ponder.testing.Services;
import dev.ponder.testing.Sources;
import dev.ponder.testing.Turnstile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

/** The service's rules folder is a link, and each change swaps it for another, as a deployment would. */
@Tag("slow")
class ReloadTest {
    @TempDir
    static Path folder;

    static Service service;
    static Client client;

    @BeforeAll
    static void start() throws IOException {
        point(Files.createDirectory(folder.resolve("empty")));
        service = Services.start(folder, folder.resolve("live"));
        client = new Client(service.address());
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    private static void point(Path target) throws IOException {
        Files.move(
                Files.createSymbolicLink(folder.resolve("next"), target),
                folder.resolve("live"),
                StandardCopyOption.ATOMIC_MOVE);
    }

    /** Returns the cause of the refusal, or "" if the change went live. */
    private static String deploy(Map<String, String> files) throws IOException {
        Path rules = Files.createTempDirectory(folder, "rules");
        emptyPacks(rules);
        // Something must differ from the last.
        write(rules, "coins/cases/" + rules.getFileName() + ".drl", "");
        files.forEach((path, text) -> write(rules, path, text));
        return deploy(rules);
    }

    /** Says that the rules of the packs which a folder lacks are dropped on purpose. */
    private static void emptyPacks(Path rules) throws IOException {
        for (String pack : List.of("coins", "pouring", "pools")) {
            Files.createDirectories(rules.resolve(pack));
        }
    }

    private static String deployExample(String name) throws IOException {
        Path rules = Files.createTempDirectory(folder, name);
        FileUtils.copyDirectory(new File("examples/rules", name), rules.toFile());
        emptyPacks(rules);
        return deploy(rules);
    }

    private static String deploy(Path rules) throws IOException {
        double before = client.metric("ponder_reloads_total");
        point(rules);
        eventually(() -> client.metric("ponder_reloads_total") > before);
        return client.get("/v1/packs").at("/refused/cause");
    }

    @Test
    void aRequestUnderWayFinishesOnTheRulesThatItBeganWith() throws IOException {
        assertThat(deploy(Map.of("coins/mine.drl", Turnstile.COIN_RULES))).isEmpty();
        String old = client.get("/v1/packs").at("/packs/0/hash");
        CompletableFuture<Answer> underWay;
        try (Turnstile turnstile = Turnstile.shut()) {
            underWay = client.postLater(COINS, "{\"coins\": [\"hold\"]}", "Idempotency-Key", "held");
            turnstile.awaitWaiting(1);
            assertThat(deploy(Map.of())).isEmpty();
            assertThat(client.post(COINS, "{\"coins\": [\"hold\"]}").at("/rules/hash"))
                    .isNotEqualTo(old);
        }
        assertThat(underWay.join().at("/rules/hash")).isEqualTo(old);
        assertThat(client.get("/v1/rules/" + old).body()).contains("Turnstile.hold()");
        assertThat(client.post(COINS, "{\"coins\": [\"hold\"]}", "Idempotency-Key", "held")
                        .body())
                .isEqualTo(underWay.join().body());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            coins/mine.drl        | rule "Typo" when Coin( nme == "A" ) then end                      | coins/mine.drl:2
            coins/mine.drl        | rule "Throws" when Coin() then throw new RuntimeException(); end  | (coins/mine.drl:2) threw
            coins/mine.drl        | rule "Unsound" when Coin( name == "A" ) then insert( new Genuine( "A" ) ); end | the checker rejects
            coins/cases/mine.yaml | - {name: Mine, problem: {coins: [A]}, expect: {coin: B}}          | coins/cases/mine.yaml:1: the case "Mine" fails
            coins/cases/mine.yaml | - {name: [                                                        | coins/cases/mine.yaml
            stray.drl             | rule "Stray" when then end                                        | stray.drl: this file is in no pack
            """)
    void aBadChangeIsRefusedForAllToSeeAndTheOldRulesServeOn(String path, String text, String cause)
            throws IOException {
        Logger logger = (Logger) LoggerFactory.getLogger(LiveRules.class);
        ListAppender<ILoggingEvent> logged = new ListAppender<>();
        logged.start();
        logger.setLevel(Level.ERROR);
        logger.setAdditive(false);
        logger.addAppender(logged);
        String hash = client.post(COINS, "{}").at("/rules/hash");
        double refused = client.metric("ponder_reloads_total{result=\"refused\"}");

        assertThat(deploy(Map.of(path, (path.endsWith("drl") ? COINS_HEADER : "") + text)))
                .contains(cause);

        logger.detachAppender(logged);
        assertThat(logged.list)
                .singleElement()
                .extracting(ILoggingEvent::getFormattedMessage)
                .asString()
                .contains(cause);
        assertThat(client.metric("ponder_reloads_total{result=\"refused\"}")).isEqualTo(refused + 1);
        assertThat(client.metric("ponder_rules_stale")).isEqualTo(1);
        assertThat(client.post(COINS, "{}").at("/rules/hash")).isEqualTo(hash);
    }

    @Test
    void aMissingFolderIsRefusedAndAMendedOneClearsTheRefusal() throws IOException {
        assertThat(deploy(folder.resolve("gone"))).contains("there is no such folder");
        assertThat(deploy(Map.of())).isEmpty();
        assertThat(client.metric("ponder_rules_stale")).isZero();
    }

    @Test
    void shippedCasesThatAMoveChangesBlockItUntilItHasCasesOfItsOwn() throws IOException {
        assertThat(deploy(Map.of(
                        "pouring/level.drl", Files.readString(Path.of("examples/rules/level-pour/pouring/level.drl")))))
                .contains("the shipped case", "add a case of your own in pouring/cases/");
        assertThat(deployExample("level-pour")).isEmpty();
        assertThat(client.post(POURING, halve(6, 4, 2)).at("/answer/status")).isEqualTo("solved");
        assertThat(client.get("/metrics").body()).contains("Level two vessels");

        assertThat(deploy(Map.of())).isEmpty();
        assertThat(client.post(POURING, halve(6, 4, 2)).at("/answer/status")).isEqualTo("impossible");
        assertThat(client.get("/metrics").body()).doesNotContain("Level two vessels");
    }

    @Test
    void aPackMayComeAndGo() throws IOException {
        assertThat(deployExample("pooled-tests")).isEmpty();
        assertThat(client.post("/v1/packs/pools/decisions", "{\"facts\": []}").status())
                .isEqualTo(201);
        assertThat(deploy(Map.of())).isEmpty();
        assertThat(client.post("/v1/packs/pools/decisions", "{\"facts\": []}").status())
                .isEqualTo(404);
    }

    @Test
    void anEditToOnePackCompilesNoOtherEvenBesideClasses(@TempDir Path other) {
        Path classes = Sources.compile(Path.of("src/test/resources/drools/loan/java"), other.resolve("classes"));
        Path rules = write(other.resolve("rules"), "one/one.drl", "declare One @given @answer end");
        write(rules, "two/two.drl", "declare Two @given @answer end");
        ServiceSettings settings = new ServiceSettings(
                "127.0.0.1",
                0,
                null,
                "",
                List.of(rules),
                List.of(classes),
                Limits.DEFAULT,
                1,
                1,
                RuleCache.BUILT_IN,
                false,
                List.of(),
                ServiceSettings.Trust.NONE);
        try (LiveRules live = new LiveRules(settings, new ServiceMetrics())) {
            PackCatalog before = live.live().reasoner().catalog();
            live.watch();
            write(rules, "two/two.drl", "declare Second @given @answer end");
            eventually(() -> !live.live().reasoner().catalog().equals(before));
            PackCatalog after = live.live().reasoner().catalog();
            assertThat(after.packs())
                    .filteredOn(pack ->
                            !pack.rules().equals(before.pack(pack.name()).rules()))
                    .extracting(LoadedPack::name)
                    .containsExactly("two");
        }
    }

    @Test
    void rulesThatAReloadWouldRefuseDoNotStart(@TempDir Path other) {
        Path rules =
                write(other.resolve("mine"), "coins/cases/mine.yaml", "- {problem: {coins: [A]}, expect: {coin: B}}");
        assertThatThrownBy(() -> Services.start(other, rules)).hasMessageContaining("coins/cases/mine.yaml:1");
        assertThat(other.resolve("ponder.db")).doesNotExist();
    }
}
