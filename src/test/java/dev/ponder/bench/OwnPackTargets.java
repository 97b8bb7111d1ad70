package dev.ponder.bench;

import static dev.ponder.bench.Bench.row;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.text.Words;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.ServiceProcess;
import dev.ponder.testing.Services;
import dev.ponder.testing.Sources;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The part of {@link Targets} that is about users' own rules. */
record OwnPackTargets(Bench bench) {
    private static final Path LOAN = Path.of("src/test/resources/drools/loan").toAbsolutePath();
    private static final int PROBLEMS = 100_000;

    void loans() throws IOException, InterruptedException {
        Path classes = Sources.compile(LOAN.resolve("java"), bench.folder().resolve("classes"));
        bench.write("loans", Workloads.loans(PROBLEMS));
        bench.write("loan", Workloads.loans(1));
        String rules = LOAN.resolve("rules").toString();
        Timed.once(bench.ponder("decide p loan --classes classes --rules", rules))
                .saying("concluded");
        List<Timed> best = Timed.bestOf(
                Timed.writingTo("decisions", bench.ponder("decide p loans --classes classes --rules", rules)),
                Timed.writingTo(
                        "answers",
                        bench.command(
                                Path.of(System.getProperty("java.home"), "bin/java"),
                                "-cp",
                                System.getProperty("java.class.path") + File.pathSeparator + classes,
                                PlainLoans.class.getName(),
                                rules + "/p/loan.drl",
                                "loans")));
        double ours = best.get(0).saying("").seconds();
        double plain = best.get(1).saying("").seconds();
        requireSameAnswers();
        row(
                "100,000 problems of five loans, JSON in and proofs out",
                "At most 1.5 times a plain `KieSession` loop that writes only answers",
                "%.1f times: %.1f s to its %.1f s".formatted(ours / plain, ours, plain),
                ours <= 1.5 * plain);
    }

    private void requireSameAnswers() throws IOException {
        try (BufferedReader decisions = Files.newBufferedReader(bench.folder().resolve("decisions"));
                BufferedReader answers = Files.newBufferedReader(bench.folder().resolve("answers"))) {
            for (int line = 1; line <= PROBLEMS; line++) {
                JsonNode ours = Fixtures.parse(decisions.readLine()).path("answer");
                JsonNode plain = Fixtures.parse(answers.readLine());
                if (!ours.at("/globals/reasons").equals(plain.path("reasons"))
                        || !Stream.of("status", "rate")
                                .allMatch(field -> ours.path("facts")
                                        .findValues(field)
                                        .equals(plain.path("facts").findValues(field)))) {
                    throw new AssertionError("the answers differ in line " + line);
                }
            }
        }
    }

    void manners() throws IOException, InterruptedException {
        Manners party = Manners.party(256);
        bench.write("party", party.json());
        bench.write("nobody", "{}");
        bench.write("party.bat", party.clipsBatch());
        String rules = Manners.FOLDER.resolve("rules").toString();
        Timed.once(bench.ponder("decide manners nobody --rules", rules)).saying("concluded");
        ProcessBuilder ponder = bench.ponder("decide manners party --rules", rules);
        List<Timed> best = hasClips()
                ? Timed.bestOf(ponder, bench.command(Path.of("clips"), "-f2 party.bat"))
                : Timed.bestOf(ponder);
        party.checkDecision(best.get(0).output());
        double ours = best.get(0).seconds();
        String work = "Miss Manners, 256 guests, with every step recorded";
        if (best.size() == 1) {
            row(work, "Faster than CLIPS", "%.1f s".formatted(ours), "no `clips`");
            return;
        }
        party.checkLines(best.get(1).output());
        double clips = best.get(1).seconds();
        row(
                work,
                "Faster than CLIPS",
                "%.2f times: %.1f s to its %.1f s".formatted(clips / ours, ours, clips),
                ours < clips);
    }

    private boolean hasClips() throws InterruptedException {
        try {
            bench.write("exit.bat", "(exit)\n");
            return Timed.once(bench.command(Path.of("clips"), "-f2 exit.bat")).exit() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }

    void compiling() throws IOException, InterruptedException {
        bench.write("rules/p/types.drl", Workloads.rateTypes());
        bench.write("rules/p/rates.drl", Workloads.rates(1000));
        bench.write("loan", Fixtures.quoted("{'facts':[{'type':'Loan','score':7775}]}"));
        double seconds = Timed.bestOf(bench.ponder("decide p loan --no-cache --rules rules"))
                .get(0)
                .saying("\"rate\":777")
                .seconds();
        row("Compiling 1,000 rules, and one decision", "10 s", "%.1f s".formatted(seconds), seconds <= 10);

        bench.write("rules/small/types.drl", Workloads.rateTypes());
        bench.write("rules/small/rates.drl", Workloads.rates(1));
        try (ServiceProcess service = ServiceProcess.start(
                bench.folder(), bench.ponder("serve --port 0 --no-cache --rules rules --log reload.db"))) {
            long before = compilations();
            long began = System.nanoTime();
            bench.write("rules/small/rates.drl", Workloads.rates(2));
            Services.eventually(
                    () -> service.client().unchecked().metric("ponder_reloads_total{result=\"accepted\"}") > 0);
            long compiled = compilations() - before;
            row(
                    "A reload after an edit to a small pack beside that one",
                    "Compiles no other",
                    "%s compiled, and live after %.1f s"
                            .formatted(Words.count(compiled, "pack"), (System.nanoTime() - began) / 1e9),
                    compiled == 1);
        }
    }

    private long compilations() throws IOException {
        return Files.readAllLines(bench.folder().resolve("serve.log")).stream()
                .filter(line -> line.matches(".*Compiled \\d+ rules.*"))
                .count();
    }
}
