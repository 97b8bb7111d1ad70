package dev.ponder.bench;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Workbooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;

/** Measures {@code ./ponder} on a long table of cases and on a long table of rules, and prints the table of docs/speed.md. */
public final class Tables {
    private static final int CASES = 100_000;
    private static final int RULES = 1000;
    private final Bench bench;
    private final Path folder;

    private Tables(Bench bench) {
        this.bench = bench;
        this.folder = bench.folder();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Locale.setDefault(Locale.ROOT);
        try (Bench bench = Bench.open()) {
            new Tables(bench).cases();
            new Tables(bench).rules();
        }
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
            ProcessBuilder command = Bench.within(
                    256,
                    bench.ponder("decide loans cases." + form + " --rules lending --each Application --format csv"));
            Bench.fits(
                    "%,d cases of `examples/lending` from `.%s`, to CSV".formatted(CASES, form),
                    256,
                    Timed.bestOf(command).get(0),
                    ",A-" + CASES + ",");
        }
    }

    private void rules() throws IOException, InterruptedException {
        Fixtures.write(folder, "table/p/types.drl", Workloads.rateTypes());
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
        Fixtures.write(folder, "drl/p/types.drl", Workloads.rateTypes());
        Fixtures.write(folder, "drl/p/rates.drl", Workloads.rates(RULES));
        Fixtures.write(folder, "loan.json", Fixtures.quoted("{'facts':[{'type':'Loan','score':7775}]}"));
        List<Timed> best = Timed.bestOf(
                bench.ponder("decide p loan.json --no-cache --rules table"),
                bench.ponder("decide p loan.json --no-cache --rules drl"));
        double table = best.get(0).saying("\"rate\":777").seconds();
        double drl = best.get(1).saying("\"rate\":777").seconds();
        Bench.row(
                "Compiling a table of %,d rules, and one decision".formatted(RULES),
                "No more time than the same as DRL",
                "%.1f s from `.xlsx`, to %.1f s".formatted(table, drl),
                table <= drl);
    }
}
