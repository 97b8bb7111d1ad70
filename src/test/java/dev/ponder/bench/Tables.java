package dev.ponder.bench;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.Workbooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;

/** Measures {@code ./ponder} on a long table of cases and on a long table of rules, and prints the table of docs/speed.md. */
public final class Tables {
    private static final int CASES = 100_000;
    private static final int RULES = 1000;
    private static final String TYPES =
            OwnRules.HEADER + "declare Loan @given score : int end declare Offer @answer rate : int end\n";

    private final Path folder;

    private Tables(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Locale.setDefault(Locale.ROOT);
        Tables bench = new Tables(Files.createTempDirectory("ponder-bench"));
        try {
            Timed.once(bench.ponder("--version")).saying("ponder");
            System.out.println("| Work | Measured |\n|---|---|");
            bench.cases();
            bench.rules();
        } finally {
            Fixtures.delete(bench.folder);
        }
    }

    private ProcessBuilder ponder(String words) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                                Stream.of(Path.of("ponder").toAbsolutePath().toString()),
                                Stream.of(words.split(" ", -1)))
                        .toList())
                .directory(folder.toFile());
        builder.environment().put("PONDER_CACHE", folder + "/cache");
        builder.environment().remove("JAVA_OPTS");
        return builder;
    }

    private void cases() throws IOException, InterruptedException {
        Random random = new Random(1);
        String grid = IntStream.rangeClosed(1, CASES)
                .mapToObj(i -> "A-%d|%d|%d|%d|%d\n"
                        .formatted(
                                i,
                                500 + random.nextInt(350),
                                1000 + random.nextInt(40_000),
                                6 + random.nextInt(80),
                                20_000 + random.nextInt(80_000)))
                .collect(Collectors.joining("", "Id|Score|Amount|Months|Income\n", ""));
        Workbooks.save(folder.resolve("cases.csv"), grid);
        // Excel keeps every text in one shared table, which is the harder case.
        try (SXSSFWorkbook book = new SXSSFWorkbook(null, 100, false, true)) {
            Workbooks.fill(book.createSheet("Cases"), grid);
            Workbooks.save(folder.resolve("cases.xlsx"), book);
        }
        Files.createSymbolicLink(
                folder.resolve("lending"), Path.of("examples/lending").toAbsolutePath());
        for (String form : List.of("csv", "xlsx")) {
            ProcessBuilder command =
                    ponder("decide loans cases." + form + " --rules lending --each Application --format csv");
            command.environment().put("JAVA_OPTS", "-Xmx256m");
            System.out.printf(
                    "| %,d cases from `.%s`, in a heap of 256 MB | %.1f s |%n",
                    CASES,
                    form,
                    Timed.bestOf(command).get(0).saying(",A-" + CASES + ",").seconds());
        }
    }

    private void rules() throws IOException, InterruptedException {
        Fixtures.write(folder, "table/p/types.drl", TYPES);
        Workbooks.save(
                folder.resolve("table/p/rates.drl.xlsx"),
                """
        RuleSet | p

        RuleTable Rate
        CONDITION | CONDITION | ACTION
        Loan | < |
        score >= $param | score < $param | insert( new Offer( $param ) );
        From | Below | Rate
        """
                        + IntStream.range(0, RULES)
                                .mapToObj(i -> "%d|%d|%d\n".formatted(10 * i, 10 * i + 10, i))
                                .collect(Collectors.joining()));
        Fixtures.write(folder, "drl/p/types.drl", TYPES);
        Fixtures.write(
                folder,
                "drl/p/rates.drl",
                IntStream.range(0, RULES)
                        .mapToObj(i ->
                                "rule \"Rate_%d\"\nwhen\n    Loan( score >= %d, score < %d )\nthen\n    insert( new Offer( %d ) );\nend\n"
                                        .formatted(i + 8, 10 * i, 10 * i + 10, i))
                        .collect(Collectors.joining("\n", "package p;\n", "")));
        Fixtures.write(folder, "loan.json", Fixtures.quoted("{'facts':[{'type':'Loan','score':7775}]}"));
        List<Timed> best = Timed.bestOf(
                ponder("decide p loan.json --no-cache --rules table"),
                ponder("decide p loan.json --no-cache --rules drl"));
        System.out.printf(
                "| Compiling %,d rules, and one decision | %.1f s from `.xlsx`, and %.1f s from DRL |%n",
                RULES,
                best.get(0).saying("\"rate\":777").seconds(),
                best.get(1).saying("\"rate\":777").seconds());
    }
}
