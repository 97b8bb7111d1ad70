package dev.ponder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Programs;
import dev.ponder.testing.ServiceProcess;
import dev.ponder.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs every {@code console} block of the docs and examples in another folder, on a copy of the jar, and compares what
 * it prints. A block under {@code <!-- file: NAME -->} is saved under that name first. One under {@code <!-- serve -->}
 * starts its service, on a free port that stands in for 8080.
 */
class DocsIT {
    private static final Pattern BLOCK =
            Pattern.compile("(?ms)(?:^<!-- (?:file: )?(\\S+) -->\n)?^```(\\w*)\n(.*?)^```$");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)");

    private ServiceProcess service;

    static List<Path> pagesWithCommands() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"));
                Stream<Path> examples = Files.walk(Path.of("examples"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            Stream.concat(docs, examples).sorted())
                    .filter(page ->
                            page.toString().endsWith(".md") && read(page).contains("```console"))
                    .toList();
        }
    }

    private static String read(Path page) {
        try {
            return Files.readString(page);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void everyCommandPrintsWhatThePageShows(Path page, @TempDir Path folder) throws Exception {
        Files.copy(Shell.JAR, Files.createDirectory(folder.resolve("target")).resolve("ponder.jar"));
        Fixtures.write(
                folder, "ponder", "#!/bin/sh\nexec java -XX:TieredStopAtLevel=1 -jar target/ponder.jar \"$@\"\n");
        folder.resolve("ponder").toFile().setExecutable(true);

        for (String examples : List.of("examples/rules", "examples/lending")) {
            FileUtils.copyDirectory(new File(examples), folder.resolve(examples).toFile());
        }

        int commands = 0;
        String port = ":8080";
        for (MatchResult block : BLOCK.matcher(read(page)).results().toList()) {
            if ("serve".equals(block.group(1))) {
                port = ":" + serve(folder, block.group(3));
            } else if (block.group(1) != null) {
                Fixtures.write(folder, block.group(1), block.group(3));
            } else if (block.group(2).equals("console")) {
                for (MatchResult command :
                        COMMAND.matcher(block.group(3)).results().toList()) {
                    String script = "exec 2>&1; export no_proxy=localhost\n"
                            + command.group(1).replace(":8080", port);
                    assertThat(steady(Shell.run(folder, script).out()))
                            .as(command.group(1))
                            .isEqualTo(steady(command.group(2)));
                    commands++;
                }
            }
        }
        assertThat(commands).isPositive();
    }

    private int serve(Path folder, String script) throws Exception {
        Programs.require("curl", List.of());
        Programs.require("jq", List.of());
        Programs.require("sqlite3", List.of());
        String[] beforeAndAfter = script.split("\\./ponder serve", -1);
        assertThat(Shell.run(folder, beforeAndAfter[0]).exit()).isZero();
        service = ServiceProcess.start(
                folder,
                ServiceProcess.QUICK,
                Pattern.compile("\\s+")
                        .splitAsStream(beforeAndAfter[1])
                        .filter(word -> !word.isEmpty())
                        .toArray(String[]::new));
        return service.address().getPort();
    }

    /** Blanks out what differs from run to run: ids, times and the log's head. */
    private static String steady(String output) {
        return output.replaceAll(
                "\\p{XDigit}{8}-[\\p{XDigit}-]{27}|\\d{4}-[\\d-]{5}T[\\d:.]{12}Z|(?<=head )sha256:\\w{64}", "*");
    }

    @AfterEach
    void stopAnyService() {
        if (service != null) {
            service.close();
        }
    }
}
