package dev.ponder.bench;

import dev.ponder.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A folder to run whole programs in, and the rows of a table of targets. */
record Bench(Path folder) implements AutoCloseable {
    private static final Path LAUNCHER = Path.of("ponder").toAbsolutePath();

    /** Its first run makes the launcher's archive. */
    static Bench open() throws IOException, InterruptedException {
        Bench bench = new Bench(Files.createTempDirectory("ponder-bench"));
        Timed.once(bench.ponder("--version")).saying("ponder");
        System.out.printf(
                "%s %s, %d cores%n%n| Work | Target | Measured | Met |%n|---|---|---|---|%n",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                Runtime.getRuntime().availableProcessors());
        return bench;
    }

    void write(String path, String text) {
        Fixtures.write(folder, path, text);
    }

    ProcessBuilder command(Path program, String words, String... more) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(words.split(" ", -1)));
        command.addAll(List.of(more));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("PONDER_CACHE", folder + "/cache");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().remove("JAVA_OPTS");
        return builder;
    }

    ProcessBuilder ponder(String words, String... more) {
        return command(LAUNCHER, words, more);
    }

    static ProcessBuilder within(int megabytes, ProcessBuilder ponder) {
        ponder.environment().put("JAVA_OPTS", "-Xmx" + megabytes + "m");
        return ponder;
    }

    static void fits(String work, int megabytes, Timed run, String answer) {
        boolean stopped = run.output().contains("memory limit");
        row(
                work,
                "Fits a heap of " + megabytes + " MB",
                stopped
                        ? "Out of memory"
                        : "%.1f s".formatted(run.saying(answer).seconds()),
                !stopped);
    }

    static String word(boolean met) {
        return met ? "yes" : "**no**";
    }

    static void row(String work, String target, String measured, boolean met) {
        row(work, target, measured, word(met));
    }

    static void row(String work, String target, String measured, String met) {
        System.out.println("| " + String.join(" | ", work, target, measured, met) + " |");
    }

    @Override
    public void close() throws IOException {
        Fixtures.delete(folder);
    }
}
