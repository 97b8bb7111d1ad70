package dev.ponder.internal.drl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading rules folders while others work on them. */
@Tag("slow")
class RulesFolderTest {
    @TempDir
    Path folder;

    private Outcome list(String... folders) {
        return Outcome.of(
                "",
                Stream.concat(
                                Stream.of("rules", "list", "coins"),
                                Stream.of(folders).map(name -> "--rules=" + folder.resolve(name)))
                        .toArray(String[]::new));
    }

    /** The link is the folder itself, or above two folders, or behind each pack as in a Kubernetes volume. */
    @ParameterizedTest
    @ValueSource(strings = {"current/a", "current/a current/b", "volume"})
    void aLinkThatIsSwappedMeanwhileNeverMixesTwoVersions(String folders) throws Exception {
        for (String version : List.of("old", "new")) {
            for (int file = 0; file < 40; file++) {
                Fixtures.write(
                        folder,
                        version + (file % 2 == 0 ? "/a" : "/b") + "/coins/" + file + ".drl",
                        "rule \"" + version + " version " + file + "\" when then end");
            }
        }
        Files.createDirectories(folder.resolve("volume/coins"));
        for (String part : List.of("a", "b")) {
            Files.createSymbolicLink(folder.resolve("volume/coins/" + part), Path.of("../../current", part, "coins"));
        }
        Path current = Files.createSymbolicLink(folder.resolve("current"), Path.of("old"));
        AtomicBoolean done = new AtomicBoolean();
        FutureTask<Void> swapping = new FutureTask<>(() -> {
            for (int swap = 0; !done.get(); swap++) {
                Files.move(
                        Files.createSymbolicLink(folder.resolve("next"), Path.of(swap % 2 == 0 ? "new" : "old")),
                        current,
                        StandardCopyOption.ATOMIC_MOVE);
                LockSupport.parkNanos(100_000);
            }
            return null;
        });
        new Thread(swapping).start();
        try {
            for (int run = 0; run < 16; run++) {
                Outcome listed = list(folders.split(" ", -1));
                assertThat(listed.err()).isEmpty();
                assertThat(listed.out().contains("old version"))
                        .isNotEqualTo(listed.out().contains("new version"));
            }
        } finally {
            done.set(true);
            swapping.get();
        }
    }

    @Test
    void aHiddenFolderIsNeverEntered() throws IOException {
        Path git = Files.createDirectories(folder.resolve("mine/coins/.git"));
        Files.createSymbolicLink(git.resolve("loop"), git);

        assertThat(list("mine").out()).contains("as shipped");
    }

    @Test
    void aLinkToNothingIsNotTakenForNoRules() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("mine")).resolve("coins"), folder.resolve("unmounted"));

        assertThat(list("mine").err()).contains("mine/coins: cannot be read: it is gone, or is a link to nothing");
    }

    @Test
    void linksThatGoRoundAreNamed() throws IOException {
        Path coins = Files.createDirectories(folder.resolve("mine/coins"));
        Files.createSymbolicLink(coins.resolve("again"), coins);

        assertThat(list("mine").err()).contains("mine/coins/again: cannot be read: its links go round");
    }
}
