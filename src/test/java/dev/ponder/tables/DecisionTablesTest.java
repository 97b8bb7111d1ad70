package dev.ponder.tables;

import static dev.ponder.tables.RateTable.GRID;
import static dev.ponder.tables.RateTable.HEAD;
import static dev.ponder.tables.RateTable.loan;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.app.server.Service;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.PlainDrools;
import dev.ponder.testing.Services;
import dev.ponder.testing.Workbooks;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.drools.decisiontable.InputType;
import org.drools.decisiontable.SpreadsheetCompiler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kie.api.KieBase;
import org.kie.api.definition.type.FactType;

@Tag("slow")
class DecisionTablesTest {
    @TempDir
    Path temporary;

    Path folder;
    RateTable pack;

    @BeforeEach
    void begin() {
        folder = temporary.resolve("rules");
        pack = new RateTable(folder);
    }

    @ParameterizedTest
    @CsvSource({"xlsx, ponder", "xlsx, drools", "xls, drools", "csv, drools"})
    void givesWhatPlainDroolsGivesAndIsCertified(String form, String semantics)
            throws IOException, ReflectiveOperationException {
        Fixtures.write(folder, "p/pack.yaml", "semantics: " + semantics);
        Ponder ponder = pack.with(form, GRID).load();
        String drl = new SpreadsheetCompiler()
                .compile(
                        new ByteArrayInputStream(Files.readAllBytes(folder.resolve("p/rates.drl." + form))),
                        form.equals("csv") ? InputType.CSV : InputType.XLS);
        KieBase base = PlainDrools.build(
                List.of(new RuleFile("p/types.drl", RateTable.TYPES), new RuleFile("p/rates.drl", drl)), false);
        FactType type = base.getFactType("p", "Loan");
        Set<Object> rates = new HashSet<>();
        for (int score = 250; score <= 750; score += 50) {
            Object loan = type.newInstance();
            type.setFromMap(loan, Map.of("score", score, "grade", "A"));
            base.newStatelessKieSession().execute(loan);
            Decision decision = ponder.decide("p", loan(score, "A"));

            assertThat(decision.answer().at("/facts/0/rate").asDouble()).isEqualTo(type.get(loan, "rate"));
            assertThat(ponder.verify(Decision.fromJson(decision.toJson())).status())
                    .isEqualTo(Verification.Status.CERTIFIED);
            rates.add(type.get(loan, "rate"));
        }
        assertThat(rates).containsExactlyInAnyOrder(0.0, 19.9, 6.5, 4.5);
    }

    @Test
    void theAuditSpeaksOfRowsAndCells() throws IOException {
        Ponder ponder = pack.with("xlsx", GRID).load();
        Decision decision = ponder.decide("p", loan(690, "A"));
        Explanation whyNot = ponder.whyNot(decision, "Loan(rate: 4.5)");

        assertThat(decision.toJson())
                .contains(
                        Fixtures.quoted("'rule':{'name':'Rate_9','file':'p/rates.drl.xlsx','line':9,'sheet':'Rates'}"),
                        "By row 9 of Rates, Score from 600 gives Rate 6.5.");
        assertThat(ponder.verify(Decision.fromJson(decision.toJson().replace("\"Rates\"", "\"Fees\"")))
                        .status())
                .isEqualTo(Verification.Status.REJECTED);
        assertThat(whyNot.toText())
                .contains(
                        "(p/rates.drl.xlsx, Rates row 10) needs score >= 700 (Score from, cell A10), and it is 690.",
                        "With a score of 700");
        assertThat(whyNot.whyNot().blocked().get(0).cell()).isEqualTo("A10");
        assertThat(pack.run("", "rules", "show", "p/rates.drl.xlsx, Rates row 10")
                        .out())
                .contains("// C10 Grade: A");
    }

    @Test
    void theHashCoversTheCellsAndNotHowTheyWereSaved() throws IOException {
        String grid = GRID.replace("Score from", "Score~from");
        String hash = pack.with("csv", grid).load().rules("p").hash();
        Files.writeString(
                folder.resolve("p/rates.drl.csv"),
                "\ufeff" + Workbooks.csv(grid, ";").replace("\n", "\r\n") + ";;;\r\n");

        assertThat(pack.load().rules("p").hash()).isEqualTo(hash);
        assertThat(pack.with("csv", grid.replace("6.5", "6.6"))
                        .load()
                        .rules("p")
                        .hash())
                .isNotEqualTo(hash);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
        | 599 |           # | 5x9 |           # B8
        | 599 |           # | many |          # B8
        700 |             # "many" |          # A10
        score <= $param   # scoer <= $param   # B6: Loan has no field "scoer"; did you mean "score"?
        $loan : Loan      # $loan : Lone      # A5: there is no type "Lone"
        setRate(          # setRat(           # D6: Loan has no method "setRat"
        6.5               # high              # D9
        CONDITION | ACTION # CONDITION | WORK # D4
        Loan | < | <      # Loan |  |         # B5: this condition has no type above it
        RuleSet | p       # Import | no.Such  # B1
        | Grade | Rate    # | A | 5           # D7: Drools takes this row for the labels
            | grade |         # | grade == "A" |  # C6: this test would be compared
            300 | 599 |       # | |               # D8: this row has no cell under the type that binds $loan
            RuleTable Rate    # Rates             # A1: there is no table here
        600 |             # /600 |            # A10: an empty row has ended the table
        """)
    void aMistakeIsPlacedByItsCell(String right, String wrong, String message) throws IOException {
        pack.with("xlsx", GRID.replace(right, wrong.replace('/', '\n')));
        Outcome check = pack.run("", "rules", "check");

        assertThat(pack.run(loan(1, "A"), "decide", "p").err()).contains("p/rates.drl.xlsx, Rates!" + message);
        assertThat(check.exit()).isEqualTo(2);
        assertThat(check.err()).startsWith("p/rates.drl.xlsx, Rates!" + message);
    }

    @ParameterizedTest
    @CsvSource({
        "p/fees.xlsx, saved as fees.drl.xlsx",
        "p/fees.csv, saved as fees.drl.csv",
        "p/fees.dmn, ends in .off",
        "p/fees.dsl, not loaded",
        "p/fees.drt, not loaded"
    })
    void whatLooksLikeRulesIsNotPassedOver(String path, String words) throws IOException {
        pack.with("xlsx", GRID);
        Workbooks.save(folder.resolve(path), GRID);

        assertThatThrownBy(pack::load).hasMessageStartingWith(path).hasMessageContaining(words);
    }

    @Test
    void aLockFileAndSheetsOfCasesArePassedOver() throws IOException {
        String hash = pack.with("xlsx", GRID).load().rules("p").hash();
        Stream.of("p/~$rates.drl.xlsx", "p/.~lock.rates.drl.xlsx#", "p/cases/march.xlsx", "march.xlsx", "p/march.csv")
                .forEach(path -> Fixtures.write(folder, path, "a,b"));

        assertThat(pack.load().rules("p").hash()).isEqualTo(hash);
    }

    @Test
    void aTableMayBeOnAnySheetButOnOnlyOne() throws IOException {
        pack.with("xlsx", GRID);
        try (Workbook book = WorkbookFactory.create(true)) {
            Workbooks.fill(book.createSheet("Read me"), "Our rates");
            Workbooks.fill(book.createSheet("Now"), GRID);
            // As openpyxl saves a merge.
            book.getSheet("Now")
                    .getRow(4)
                    .removeCell(book.getSheet("Now").getRow(4).getCell(1));
            Workbooks.save(folder.resolve("p/rates.drl.xlsx"), book);
            assertThat(pack.load().decide("p", loan(600, "A")).toJson()).contains("By row 9 of Now");

            Workbooks.fill(book.createSheet("Old"), GRID);
            Workbooks.save(folder.resolve("p/rates.drl.xlsx"), book);
            assertThatThrownBy(pack::load).hasMessageContaining("\"Now\" and \"Old\" each have a RuleTable");
        }
    }

    @Test
    void aWorkbookThatIsTooLargeIsRefused() throws IOException {
        Path file = pack.with("xlsx", GRID).folder().resolve("p/rates.drl.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("xl/worksheets/sheet1.xml"));
            zip.write(new byte[33 << 20]);
        }
        assertThatThrownBy(pack::load)
                .hasMessage("p/rates.drl.xlsx: unpacked, the workbook is over the limit of 32 MB");

        Files.write(file, new byte[9 << 20]);
        assertThatThrownBy(pack::load).hasMessageContaining("over the limit of 8 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls", "csv"})
    void aRowCanBeTurnedOffAndAnExportHasTheSameHash(String form) throws IOException {
        pack.with(form, GRID);
        Path overlay = temporary.resolve("overlay");
        Fixtures.write(overlay, "p/off.drl", "package p; rule \"Rate_10\" enabled false when then end");
        Ponder both = Ponder.builder().rules(List.of(folder, overlay)).lazily().build();
        RateTable exported = new RateTable(temporary.resolve("exported"));
        Outcome.of(
                "",
                "rules",
                "export",
                exported.folder().toString(),
                "--rules",
                folder.toString(),
                "--rules",
                overlay.toString());

        assertThat(exported.load().rules("p").hash()).isEqualTo(both.rules("p").hash());
        assertThat(exported.load()
                        .decide("p", loan(700, "A"))
                        .answer()
                        .at("/facts/0/rate")
                        .asDouble())
                .isEqualTo(6.5);
    }

    @Test
    void aTableCanBeLaidOverAPuzzle() throws IOException {
        Workbooks.save(folder.resolve("coins/sealed.drl.csv"), """
        RuleSet | mine
        Import | dev.ponder.coins.*
        Declare | declare Sealed @given coin : String end

        RuleTable Sealed
        CONDITION | ACTION
        Sealed |
        coin | insert( new Genuine( "$param" ) );
        Sealed coin | Genuine
        A | A""");
        Decision decision = pack.load()
                .decide("coins", Fixtures.quoted("{'coins':['A','B'],'facts':[{'type':'Sealed','coin':'A'}]}"));

        assertThat(decision.toJson()).contains("By row 10 of sealed, Sealed coin A gives Genuine A.");
        assertThat(pack.load().verify(decision).status()).isEqualTo(Verification.Status.CERTIFIED);
    }

    @Test
    void theServiceKeepsItsRulesOverAHalfSavedSheetAndTheLogHasTheCells() throws IOException {
        Path file = pack.with("xlsx", GRID).folder().resolve("p/rates.drl.xlsx");
        String log = temporary.resolve("ponder.db").toString();
        String hash = pack.load().rules("p").hash();
        try (Service service = Services.start(log, folder)) {
            Client client = new Client(service.address());
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 1000));
            Services.eventually(() -> client.get("/v1/packs").body().contains("cannot be read as a workbook"));
            assertThat(client.post("/v1/packs/p/decisions", loan(600, "B")).at("/answer/facts/0/rate"))
                    .isEqualTo("6.5");

            pack.with("xlsx", GRID.replace("6.5", "7.5"));
            Services.eventually(() -> client.post("/v1/packs/p/previews", loan(600, "B"))
                    .at("/answer/facts/0/rate")
                    .equals("7.5"));
        }
        RateTable old = new RateTable(temporary.resolve("old"));
        Outcome.of("", "log", "rules", hash, old.folder().toString(), "--log", log);

        assertThat(old.load().rules("p").hash()).isEqualTo(hash);
        assertThat(Outcome.of("", "log", "verify", "--run-logged-rules", "--log", log)
                        .out())
                .startsWith("1 record: 1 certified.");
        assertThat(pack.run("", "log", "replay", "--log", log).out())
                .contains("Rate_9  p/rates.drl.xlsx, Rates row 9 (changed)");
        assertThat(pack.run(
                                "Score;Grade;Share;Rate\n500;A;0;0\n650;A;0;0\n",
                                "rules",
                                "diff",
                                "p",
                                "-",
                                "--each",
                                "Loan",
                                "--against",
                                old.folder().toString())
                        .out())
                .contains("standard input, row 3", "Rates row 9 (changed)", "1 of 2 answers changed");
    }

    @Test
    void anImportTakesATableUnderItsOlderName() throws IOException {
        Path project = temporary.resolve("project");
        Fixtures.write(project, "src/main/resources/p/types.drl", RateTable.TYPES);
        Workbooks.save(project.resolve("src/main/resources/p/rates.xls"), GRID);
        Outcome.of("", "rules", "import", project.toString(), folder.toString(), "--as", "p");

        assertThat(pack.load().decide("p", loan(700, "A")).toJson()).contains("p/p/rates.drl.xls", "\"rate\":4.5");
    }

    @Test
    void checkFindsRowsThatNeverFireOverlapsAndGaps() throws IOException {
        Outcome check = pack.with("xlsx", HEAD + """
        300 | 599 | A | 19.9
        600 | 649 | A | 9.5
        660 | 700 | A | 6.5
        700 |     | A | 4.5
        700 | 650 | B | 5
        300 |     | B | 8""").run("", "rules", "check");

        assertThat(check.exit()).isZero();
        assertThat(check.out()).endsWith("""
        Its tables have 3 things to look at:
          p/rates.drl.xlsx, Rates!A12: row 12 can never fire: no value has score >= 700 and score <= 650
          p/rates.drl.xlsx, Rates!A11: rows 10 and 11 overlap, and conclude differently: both take score 700 and grade A
          p/rates.drl.xlsx, Rates!B9: there is a gap between rows 9 and 10: no row takes score 650 and grade A
        """);
    }

    @Test
    void checkKnowsFractionsAndGroupsAndSaysWhatItCannotRead() throws IOException {
        String out = pack.with("xlsx", """
        RuleSet | p

        RuleTable Rate
        CONDITION | CONDITION | CONDITION | ACTION | ACTIVATION-GROUP
        $loan : Loan | < | < | $loan |
        share >= $1 && <= $2 | grade in ( $param ) | score % 2 == $param | setRate( $param ) |
        Share | Grade | Parity | Rate | Group
        0, 59   | "A", "B" |   | 1 | one
        60, 80  | "A", "B" |   | 2 | one
        70, 75  | "B"      | 1 | 3 | one""").run("", "rules", "check").out();

        assertThat(out)
                .contains(
                        "row 10 can never fire: row 9 goes first in their activation-group, and takes all that it does, such as share 70 and grade B",
                        "no row takes share 59.5 and grade A",
                        "Rates!C10: this column cannot be analysed")
                .doesNotContain("overlap");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2600    | #,##0            | "rate":2600.0
        -5      | #,##0_);(#,##0)  | "rate":-5.0
        10      | 000              | "rate":10.0
        1       | 0%               | "rate":1.0
        4.995   | 0.00             | "rate":4.995
        =1/4    | 0%               | "rate":0.25
        =2.5*3  | 0.00             | "rate":7.5
        =2.5*3  | 0                | Rates!D9: this cell shows 8 and holds 7.5
        =1/0    | General          | Rates!D9: this cell has the error #DIV/0!
        """)
    void aFormatNeverChangesANumber(String value, String format, String outcome) throws IOException {
        pack.with("xlsx", GRID);
        try (Workbook book = WorkbookFactory.create(true)) {
            Workbooks.fill(book.createSheet("Rates"), GRID);
            var cell = book.getSheetAt(0).getRow(8).getCell(3);
            if (value.startsWith("=")) {
                cell.setCellFormula(value.substring(1));
            } else {
                cell.setCellValue(Double.parseDouble(value));
            }
            cell.setCellStyle(book.createCellStyle());
            cell.getCellStyle().setDataFormat(book.createDataFormat().getFormat(format));
            Workbooks.save(folder.resolve("p/rates.drl.xlsx"), book);
        }

        assertThat(pack.run(loan(600, "A"), "decide", "p").toString()).contains(outcome);
    }
}
