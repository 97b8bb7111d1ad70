package dev.ponder.bench;

import static dev.ponder.bench.Bench.fits;
import static dev.ponder.bench.Bench.row;
import static dev.ponder.bench.Bench.within;
import static dev.ponder.bench.Bench.word;

import dev.ponder.bench.Workloads.DollarCase;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.ServiceProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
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

    private static final Path CUSTOM = Path.of("examples/rules/trusted-coin").toAbsolutePath();
    private static final double MOST_GROWTH = 13;

    private enum Part {
        RACES,
        LOANS,
        MANNERS,
        COMPILING,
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

    private Bench bench;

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
        try (Bench opened = Bench.open()) {
            bench = opened;
            measure();
            return 0;
        }
    }

    private void measure() throws IOException, InterruptedException {

        String answers = writeDollarCases();
        for (Part part : only == null ? List.of(Part.values()) : List.of(only)) {
            switch (part) {
                case RACES -> races(answers);
                case LOANS -> new OwnPackTargets(bench).loans();
                case MANNERS -> new OwnPackTargets(bench).manners();
                case COMPILING -> new OwnPackTargets(bench).compiling();
                case STARTS -> starts();
                case GROWTH -> largerProblems();
                case CASES -> moreCases(answers);
                case PUZZLES -> hardPuzzles();
                case SERVICE -> service();
            }
        }
    }

    private void races(String answers) throws IOException, InterruptedException {
        bench.write("cola", Workloads.hdu1495());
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
                Timed.bestOf(within(256, bench.ponder(wide))).get(0),
                "971,111");
        growth(
                "States: 97,767 to 971,111",
                bench.ponder("pour 380 125 127 131 --reachable"),
                bench.ponder(wide),
                "states can be reached");
        growthInCoins(
                "Coins: 10,000 to 100,000, in 40 weighings",
                Workloads.thirds(10_000, 40),
                Workloads.thirds(100_000, 40));
        fits(
                "100,000 coins in 40 weighings",
                256,
                Timed.bestOf(within(256, bench.ponder("coins large"))).get(0),
                "1 is the counterfeit coin and it is heavy");
        growthInCoins(
                "Weighings: 1,000 to 10,000, of 500 coins", Workloads.thirds(500, 1000), Workloads.thirds(500, 10_000));
    }

    private void moreCases(String answers) throws IOException, InterruptedException {
        Timed million = growth(
                "Cases: 100,000 to 1,000,000",
                within(128, bench.ponder("judge poj1013 few")),
                within(128, bench.ponder("judge poj1013 many")),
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
        bench.write("small", Workloads.pairs(3162, 1580));
        bench.write("large", Workloads.pairs(3160, 1580));
        List<Timed> best = Timed.bestOf(bench.ponder("coins small"), bench.ponder("coins large"));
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
        bench.write("fakes", typed);
        double seconds = Timed.bestOf(bench.ponder("coins fakes " + options))
                .get(0)
                .saying(answer)
                .seconds();
        row("`fakes`: " + work, "A few seconds", "%.1f s".formatted(seconds), seconds <= 5);
    }

    /** Returns the answers to the smaller file, with which the larger one begins. */
    private String writeDollarCases() {
        List<DollarCase> many = Workloads.dollarCases(1_000_000);
        List<DollarCase> few = many.subList(0, 100_000);
        bench.write("many", Workloads.poj1013(many));
        bench.write("few", Workloads.poj1013(few));
        return few.stream().map(DollarCase::answer).collect(Collectors.joining());
    }

    private void race(String work, double times, String ours, String theirs, String answer)
            throws IOException, InterruptedException {
        List<Timed> best = peer == null
                ? Timed.bestOf(bench.ponder(ours))
                : Timed.bestOf(bench.ponder(ours), bench.command(peer.toAbsolutePath(), theirs));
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

    private void start(String rules, String... options) throws IOException, InterruptedException {
        bench.write("sample", Fixtures.SAMPLE);
        Timed.once(bench.ponder("coins sample", options));
        List<Timed> best =
                Timed.bestOf(bench.ponder("coins sample", options), bench.ponder("coins sample --no-cache", options));
        double cached = best.get(0).saying("K is the").seconds();
        double compiling = best.get(1).saying("K is the").seconds();
        row(
                "A start with " + rules + " cached",
                "A third of one that compiles",
                "%.2f of it: %.2f s to %.2f s".formatted(cached / compiling, cached, compiling),
                3 * cached <= compiling);
    }

    private void growthInCoins(String work, String small, String large) throws IOException, InterruptedException {
        bench.write("small", small);
        bench.write("large", large);
        growth(
                work,
                bench.ponder("coins small"),
                bench.ponder("coins large"),
                "1 is the counterfeit coin and it is heavy");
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
        String target = "0.12 of its `/health` rate, in every spell";
        if (!Throughput.canBeMeasured()) {
            row(work, target, "Not measured", "no `wrk`");
            return;
        }
        try (ServiceProcess service = ServiceProcess.start(bench.folder(), bench.ponder("serve --port 0"))) {
            List<Throughput> spells = Throughput.of(service, bench.folder());
            Throughput worst = Collections.min(spells, Comparator.comparingDouble(Throughput::share));
            double best = spells.stream().mapToDouble(Throughput::share).max().orElseThrow();
            row(
                    work,
                    target,
                    "%.3f to %.3f of it: at worst %,.0f a second to %,.0f"
                            .formatted(worst.share(), best, worst.decisions(), worst.health()),
                    worst.share() >= 0.12);
        }
    }
}
