package dev.ponder.bench;

import dev.ponder.bench.Workloads.DollarCase;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.ServiceProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures {@code ./ponder} against its targets for speed and scale, and prints the table of docs/speed.md. */
@Command(name = "Targets")
public final class Targets implements Callable<Integer> {
    private static final Path LAUNCHER = Path.of("ponder").toAbsolutePath();
    private static final Path CUSTOM = Path.of("examples/rules/trusted-coin").toAbsolutePath();
    private static final double MOST_GROWTH = 13;

    private enum Part {
        RACES,
        STARTS,
        GROWTH,
        CASES,
        PUZZLES,
        SERVICE
    }

    @Parameters(arity = "0..1", paramLabel = "PEER", description = "The program that runs CLIPS.")
    private Path peer;

    @Option(names = "--only", description = "One part of the table: ${COMPLETION-CANDIDATES}.")
    private Part only;

    private Path folder;

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Targets())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (peer != null && (Files.isDirectory(peer) || !Files.isExecutable(peer))) {
            System.err.println(peer + " is not a program; expected the CLIPS peer, or no argument");
            return 2;
        }
        folder = Files.createTempDirectory("ponder-bench");
        try {
            measure();
            return 0;
        } finally {
            Fixtures.delete(folder);
        }
    }

    private void measure() throws IOException, InterruptedException {
        // The first run makes the launcher's archive.
        Timed.once(ponder("--version")).saying("ponder");
        System.out.printf(
                "%s %s, %d cores%n%n| Work | Target | Measured | Met |%n|---|---|---|---|%n",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                Runtime.getRuntime().availableProcessors());
        String answers = writeDollarCases();
        for (Part part : only == null ? List.of(Part.values()) : List.of(only)) {
            switch (part) {
                case RACES -> races(answers);
                case STARTS -> starts();
                case GROWTH -> largerProblems();
                case CASES -> moreCases(answers);
                case PUZZLES -> hardPuzzles();
                case SERVICE -> service();
            }
        }
    }

    private void races(String answers) throws IOException, InterruptedException {
        Fixtures.write(folder, "cola", Workloads.hdu1495());
        race("`judge poj1013`, 100,000 distinct cases", 2.5, "judge poj1013 few", "poj1013 few", answers);
        race("`judge hdu1495`, all 4,950 inputs", 1.5, "judge hdu1495 cola", "hdu1495 cola", "NO");
        race(
                "`pour 600 193 199 211 --reachable`, 242,231 states",
                6,
                "pour 600 193 199 211 --reachable",
                "reachable 600 193 199 211",
                "242231");
    }

    private void starts() throws IOException, InterruptedException {
        start("the shipped rules");
        start("custom rules", "--rules", CUSTOM.toString());
    }

    private void largerProblems() throws IOException, InterruptedException {
        String wide = "pour 1200 397 401 409 --reachable";
        fits(
                "`" + wide + "`, 971,111 states",
                256,
                Timed.bestOf(within(256, ponder(wide))).get(0),
                "971,111");
        growth(
                "States: 97,767 to 971,111",
                ponder("pour 380 125 127 131 --reachable"),
                ponder(wide),
                "states can be reached");
        growthInCoins(
                "Coins: 10,000 to 100,000, in 40 weighings",
                Workloads.thirds(10_000, 40),
                Workloads.thirds(100_000, 40));
        growthInCoins(
                "Weighings: 1,000 to 10,000, of 500 coins", Workloads.thirds(500, 1000), Workloads.thirds(500, 10_000));
    }

    private void moreCases(String answers) throws IOException, InterruptedException {
        Timed million = growth(
                "Cases: 100,000 to 1,000,000",
                within(128, ponder("judge poj1013 few")),
                within(128, ponder("judge poj1013 many")),
                answers);
        fits("`judge poj1013`, 1,000,000 cases", 128, million, answers);
    }

    private void hardPuzzles() throws IOException, InterruptedException {
        fakes(
                "100 coins, two false, in 12 random weighings",
                Workloads.randomWeighings(100, 2, 12),
                "--fakes 2",
                "are the counterfeit coins");
        fakes("100 coins, two false: a whole strategy", "coins: 1-100", "--fakes 2 --next", "At most 9 weighings");
        fakes(
                "40 coins, one lie, in 12 random weighings",
                Workloads.randomWeighings(40, 1, 12),
                "--lies 1",
                "is the counterfeit coin");
        fakes("40 coins, one lie: a whole strategy", "coins: 1-40", "--lies 1 --next", "At most 7 weighings");
        Fixtures.write(folder, "small", Workloads.pairs(3162, 1580));
        Fixtures.write(folder, "large", Workloads.pairs(3160, 1580));
        List<Timed> best = Timed.bestOf(ponder("coins small"), ponder("coins large"));
        double plain = best.get(0).saying("Ambiguous").seconds();
        double conflict = best.get(1).saying("1579 and 1580 cannot all be true").seconds();
        row(
                "3,160 coins in balanced pairs: a conflict of all 1,580 weighings",
                "At most twice the time with two more coins, and no conflict",
                "%.1f times: %.1f s to %.1f s".formatted(conflict / plain, conflict, plain),
                conflict <= 2 * plain);
    }

    private void fakes(String work, String typed, String options, String answer)
            throws IOException, InterruptedException {
        Fixtures.write(folder, "fakes", typed);
        double seconds = Timed.bestOf(ponder("coins fakes " + options))
                .get(0)
                .saying(answer)
                .seconds();
        row("`fakes`: " + work, "A few seconds", "%.1f s".formatted(seconds), seconds <= 5);
    }

    /** Returns the answers to the smaller file, with which the larger one begins. */
    private String writeDollarCases() {
        List<DollarCase> many = Workloads.dollarCases(1_000_000);
        List<DollarCase> few = many.subList(0, 100_000);
        Fixtures.write(folder, "many", Workloads.poj1013(many));
        Fixtures.write(folder, "few", Workloads.poj1013(few));
        return few.stream().map(DollarCase::answer).collect(Collectors.joining());
    }

    private ProcessBuilder command(Path program, String words, String... more) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(words.split(" ", -1)));
        command.addAll(List.of(more));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("PONDER_CACHE", folder + "/cache");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().remove("JAVA_OPTS");
        return builder;
    }

    private ProcessBuilder ponder(String words, String... more) {
        return command(LAUNCHER, words, more);
    }

    private static ProcessBuilder within(int megabytes, ProcessBuilder ponder) {
        ponder.environment().put("JAVA_OPTS", "-Xmx" + megabytes + "m");
        return ponder;
    }

    private void race(String work, double times, String ours, String theirs, String answer)
            throws IOException, InterruptedException {
        List<Timed> best = peer == null
                ? Timed.bestOf(ponder(ours))
                : Timed.bestOf(ponder(ours), command(peer.toAbsolutePath(), theirs));
        Timed ponder = best.get(0);
        // CLIPS writes its numbers with no commas.
        Timed said = new Timed(ponder.exit(), 0, 0, ponder.output().replace(",", "")).saying(answer);
        String target = "%.1f times as fast as CLIPS".formatted(times).replace(".0", "");
        if (peer == null) {
            row(work, target, "%.2f s".formatted(ponder.seconds()), "no peer");
            return;
        }
        Timed clips = best.get(1).saying(answer);
        said.saying(clips.output().strip());
        double ratio = clips.seconds() / ponder.seconds();
        row(
                work,
                target,
                "%.2f times: %.2f s to its %.2f s".formatted(ratio, ponder.seconds(), clips.seconds()),
                ratio >= times);
    }

    private static void fits(String work, int megabytes, Timed run, String answer) {
        boolean stopped = run.output().contains("memory limit");
        row(
                work,
                "Fits a heap of " + megabytes + " MB",
                stopped
                        ? "Out of memory"
                        : "%.1f s".formatted(run.saying(answer).seconds()),
                !stopped);
    }

    private void start(String rules, String... options) throws IOException, InterruptedException {
        Fixtures.write(folder, "sample", Fixtures.SAMPLE);
        Timed.once(ponder("coins sample", options));
        List<Timed> best = Timed.bestOf(ponder("coins sample", options), ponder("coins sample --no-cache", options));
        double cached = best.get(0).saying("K is the").seconds();
        double compiling = best.get(1).saying("K is the").seconds();
        row(
                "A start with " + rules + " cached",
                "A third of one that compiles",
                "%.2f of it: %.2f s to %.2f s".formatted(cached / compiling, cached, compiling),
                3 * cached <= compiling);
    }

    private void growthInCoins(String work, String small, String large) throws IOException, InterruptedException {
        Fixtures.write(folder, "small", small);
        Fixtures.write(folder, "large", large);
        growth(work, ponder("coins small"), ponder("coins large"), "1 is the counterfeit coin and it is heavy");
    }

    private static Timed growth(String work, ProcessBuilder small, ProcessBuilder large, String answer)
            throws IOException, InterruptedException {
        List<Timed> best = Timed.bestOf(small, large);
        Timed before = best.get(0).saying(answer);
        Timed after = best.get(1).saying(answer);
        double time = after.seconds() / before.seconds();
        double memory = after.megabytes() / before.megabytes();
        row(
                work,
                "At most 13 times the time and memory",
                "%.1f and %.1f times: %.1f to %.1f s, %.0f to %.0f MB"
                        .formatted(
                                time, memory, before.seconds(), after.seconds(), before.megabytes(), after.megabytes()),
                Double.isNaN(memory) ? "memory unknown" : word(time <= MOST_GROWTH && memory <= MOST_GROWTH));
        return after;
    }

    private void service() throws IOException, InterruptedException {
        String work = "The service: 12-coin decisions, logged, at 32 connections";
        String target = "A tenth of its `/health` rate";
        if (!Throughput.canBeMeasured()) {
            row(work, target, "Not measured", "no `wrk`");
            return;
        }
        try (ServiceProcess service = ServiceProcess.start(folder, ponder("serve --port 0"))) {
            Throughput rates = Throughput.of(service, folder);
            double share = rates.decisions() / rates.health();
            row(
                    work,
                    target,
                    "%.3f of it: %,.0f a second to %,.0f".formatted(share, rates.decisions(), rates.health()),
                    share >= 0.1);
        }
    }

    private static String word(boolean met) {
        return met ? "yes" : "**no**";
    }

    private static void row(String work, String target, String measured, boolean met) {
        row(work, target, measured, word(met));
    }

    private static void row(String work, String target, String measured, String met) {
        System.out.println("| " + String.join(" | ", work, target, measured, met) + " |");
    }
}
