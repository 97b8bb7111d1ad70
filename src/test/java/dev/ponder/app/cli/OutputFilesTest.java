package dev.ponder.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ponder.released.Released;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command replaces a file only if it is an earlier output of the same kind. */
class OutputFilesTest {
    @TempDir
    Path folder;

    private Outcome run(String command, Path file) {
        return Outcome.of("", (command + file).split(" ", -1));
    }

    @Test
    void aTraceNeverTakesThePlaceOfTheLog() throws IOException {
        Path released = Released.FOLDER.resolve("log-sqlite.db");
        Path log = Files.copy(released, folder.resolve("x.db"));
        for (Path name : List.of(log, Files.createSymbolicLink(folder.resolve("trace.txt"), log))) {
            Outcome refused = run("log replay --log=" + log + " --trace-file=", name);
            assertThat(refused.err()).contains(name + ": this file is not an earlier trace");
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(log).hasSameBinaryContentAs(released);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pour 2 1 --trace-file=", "rules test coins --junit="})
    void noOtherFileIsOverwritten(String command) throws IOException {
        for (String text : List.of(
                Fixtures.COINS_HEADER,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<project/>",
                "== Notes",
                "{\"event\":\"party\"}")) {
            Path file = Files.writeString(folder.resolve("other"), text);
            assertThat(run(command, file).exit()).isEqualTo(2);
            assertThat(file).content().isEqualTo(text);
        }
    }

    @Test
    void anEarlierOutputIsReplacedByItsOwnKindAlone() throws IOException {
        Path trace = Files.createFile(folder.resolve("trace"));
        Path report = folder.resolve("report");
        for (String format : List.of("text", "json", "text")) {
            assertThat(run("pour 2 1 --trace-format=" + format + " --trace-file=", trace)
                            .exit())
                    .isZero();
            assertThat(run("rules test coins --junit=", report).exit()).isZero();
        }
        assertThat(trace).content().startsWith("== ").doesNotContain("\"event\"");
        assertThat(run("pour 2 1 --trace-file=", report).exit()).isEqualTo(2);
        assertThat(run("rules test coins --junit=", trace).exit()).isEqualTo(2);
    }

    @Test
    void aTraceIsItsOwnersAlone() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "files have no modes here");
        Path open = Files.setPosixFilePermissions(
                Files.createFile(folder.resolve("open")), PosixFilePermissions.fromString("rw-r--r--"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("target"));
        for (Path trace : List.of(folder.resolve("new"), open, link)) {
            run("pour 2 1 --trace-file=", trace);
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(trace)))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aTraceThatNobodyReadsEndsTheRun() {
        AtomicInteger writes = new AtomicInteger();
        OutputStream gone = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                writes.incrementAndGet();
                throw new IOException("Broken pipe");
            }
        };
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThat(Main.run("pour 8 5 3 --trace".split(" ", -1), InputStream.nullInputStream(), out, gone))
                .isEqualTo(2);
        assertThat(writes).hasValue(1);
        assertThat(out.size()).isZero();
    }
}
