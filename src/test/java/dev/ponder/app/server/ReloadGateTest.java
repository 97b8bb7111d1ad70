package dev.ponder.app.server;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.released.Released;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Services;
import dev.ponder.testing.Turnstile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The wrong rules never go live, and the right ones are never lost or kept waiting. */
@Tag("slow")
class ReloadGateTest {
    private static final String TRIVIAL_CASE = "- {problem: {coins: [A]}, expect: {coin: A}}";

    @TempDir
    Path folder;

    private static String refusal(Client client) {
        return client.get("/v1/packs").at("/refused/cause");
    }

    private void requireRefusedByBoth(Path rules, String cause) {
        Outcome tested = Outcome.of("", "rules", "test", "--rules=" + rules);

        assertThat(tested.out()).contains("FAILED", cause);
        assertThat(tested.exit()).isEqualTo(1);
        assertThatThrownBy(() -> Services.start(folder, rules).close()).hasMessageContaining(cause);
    }

    @Test
    void aCaseOfItsOwnDoesNotExcuseAnUnsoundRule() throws IOException {
        Path rules = Fixtures.write(folder.resolve("mine"), "coins/cases/trivial.yaml", TRIVIAL_CASE);
        Files.copy(Released.FOLDER.resolve("unsound/coins/sank.drl"), rules.resolve("coins/sank.drl"));

        requireRefusedByBoth(rules, "the checker rejects");
    }

    @Test
    void anOverlayThatTurnsPouringOffIsRefusedByBoth() {
        requireRefusedByBoth(
                Fixtures.write(
                        folder.resolve("mine"),
                        "pouring/off.drl",
                        "rule \"Pour until the source is empty or the target is full\" enabled false when then end"),
                "answer.");
    }

    @Test
    void aLivePacksFolderMayBeEmptiedButMayNotVanish() throws IOException {
        Path mount = Fixtures.write(folder.resolve("mount"), "coins/mine.drl", Turnstile.COIN_RULES);
        Path rules = Files.createDirectory(folder.resolve("mine"));
        Path link = Files.createSymbolicLink(rules.resolve("coins"), mount.resolve("coins"));
        try (Service service = Services.start(folder, rules)) {
            Client client = new Client(service.address());
            Supplier<String> custom = () -> client.get("/v1/packs").at("/packs/0/custom/0");

            Files.move(mount, folder.resolve("unmounted"));
            eventually(() -> client.metric("ponder_reloads_total") == 1);
            assertThat(refusal(client)).contains("a link to nothing");

            Files.delete(link);
            eventually(() -> client.metric("ponder_reloads_total") == 2);
            assertThat(refusal(client)).contains("coins: this folder is gone, and its rules are live");
            assertThat(custom.get()).isEqualTo("coins/mine.drl");

            Files.createDirectory(link);
            eventually(() -> refusal(client).isEmpty());
            assertThat(custom.get()).isEmpty();
        }
    }

    @Test
    void aNewerEditTakesOverFromOneThatIsStuck() throws IOException {
        Path rules = Fixtures.write(folder.resolve("mine"), "coins/mine.drl", Turnstile.COIN_RULES);
        try (Service service = Services.start(folder, rules);
                Turnstile turnstile = Turnstile.shut()) {
            Client client = new Client(service.address());
            Fixtures.write(rules, "coins/cases/mine.yaml", "- {problem: {coins: [hold]}, expect: {coin: hold}}");
            turnstile.awaitWaiting(1);

            Fixtures.write(rules, "coins/cases/mine.yaml", TRIVIAL_CASE);
            eventually(() -> client.metric("ponder_reloads_total") > 0);

            assertThat(client.metric("ponder_reloads_total{result=\"accepted\"}"))
                    .isEqualTo(1);
            assertThat(refusal(client)).isEmpty();
            assertThat(client.metric("ponder_workers_lost{lane=\"reload\"}")).isEqualTo(1);
        }
    }
}
