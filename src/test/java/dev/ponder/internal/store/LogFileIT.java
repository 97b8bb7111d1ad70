package dev.ponder.internal.store;

import static dev.ponder.testing.Client.COINS;
import static dev.ponder.testing.ServiceProcess.QUICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.released.Released;
import dev.ponder.testing.Client;
import dev.ponder.testing.Load;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Programs;
import dev.ponder.testing.ServiceProcess;
import dev.ponder.testing.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The log's file, under a service that is a real process. */
class LogFileIT {
    @TempDir
    Path folder;

    private String verify(String name) {
        return Outcome.of("", "log", "verify", "--log=" + folder.resolve(name)).out();
    }

    @Test
    void recordsBehindALinkOutliveAKillAndAMove() throws Exception {
        Path real = Files.createDirectory(folder.resolve("disk")).resolve("real.db");
        Path link = Files.createSymbolicLink(folder.resolve("link.db"), Path.of("disk/real.db"));
        try (ServiceProcess service = ServiceProcess.start(folder, QUICK, "--log=link.db", "--timeout=60")) {
            for (int i = 0; i < 5; i++) {
                assertThat(service.client().post(COINS, "{}").status()).isEqualTo(201);
            }
        }
        Path away = Files.move(real, folder.resolve("away.db"));
        assertThatThrownBy(() -> LogWriter.open(link.toString(), Thread::new).close())
                .hasMessageContaining("real.db-wal is here");
        Files.createFile(real);
        assertThatThrownBy(() -> LogWriter.open(real.toString(), Thread::new).close())
                .hasMessageContaining("real.db-wal is here");
        Files.move(away, real, StandardCopyOption.REPLACE_EXISTING);

        byte[] before = Files.readAllBytes(real);
        assertThat(verify("link.db")).startsWith("5 records: 5 certified");
        assertThat(real).hasBinaryContent(before);
    }

    @Test
    void theBackupOfTheDocsFinishesUnderTraffic() throws Exception {
        Programs.require("sqlite3", List.of());
        String backup = Files.readAllLines(Path.of("docs/log.md")).stream()
                .filter(line -> line.contains("sqlite3 ponder.db"))
                .findFirst()
                .orElseThrow()
                .replaceFirst("^\\$ ", "");
        try (ServiceProcess service = ServiceProcess.start(folder, QUICK, "--timeout=60");
                Load load = new Load(8, serial -> service.client().unchecked().post(COINS, Client.TWELVE_COINS))) {
            load.awaitMore(1000);
            List<String> acknowledged = List.copyOf(load.acknowledged.keySet());

            assertThat(Shell.run(folder, backup)).isEqualTo(new Outcome(0, "", ""));

            assertThat(verify("copy.db")).contains("The chain is whole.");
            assertThat(Outcome.of("", "log", "list", "--limit=1000000", "--log=" + folder.resolve("copy.db"))
                            .out())
                    .contains(acknowledged);
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("copy.db"))))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aKilledServiceLeavesNoTemporaryFile() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        ServiceProcess.start(folder, List.of("-Djava.io.tmpdir=" + temporary)).close();

        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aTemporaryFolderThatCannotBeUsedIsNamed() throws Exception {
        Files.copy(Released.FOLDER.resolve("log-sqlite.db"), folder.resolve("ponder.db"));

        assertThat(Shell.run(folder, Shell.JAVA_JAR.formatted("-Djava.io.tmpdir=nowhere") + "log list")
                        .err())
                .contains("the temporary folder nowhere");
    }
}
