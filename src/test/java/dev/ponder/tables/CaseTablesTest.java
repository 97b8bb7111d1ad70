package dev.ponder.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.Workbooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules only hand each row's fact back. */
@Tag("slow")
class CaseTablesTest {
    private static final String HEADER = "name,born,amount,termMonths,secured,tier,home.zip\n";
    private static final String CLEAN = HEADER + "Ann,1990-04-21,-12500.5,36,true,GOLD_PLUS,01010\n";
    private static final String OUT = "row,type,name,born,amount,termMonths,secured,tier,zip,error\n";
    private static final String ANN = "Seen,Ann,1990-04-21,-12500.5,36,true,GOLD_PLUS,01010,\n";

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheRules() {
        Fixtures.write(folder, "rules/p/p.drl", OwnRules.HEADER + """
        import java.time.LocalDate;
        declare enum Tier GOLD_PLUS, PLAIN; end
        declare Home zip : String end
        declare Closed @given name : String end
        declare Case @given name : String  born : LocalDate  amount : double  termMonths : int = 12 @min(1)  secured : boolean  tier : Tier  home : Home end
        declare Seen @answer name : String  born : LocalDate  amount : double  termMonths : int  secured : boolean  tier : Tier  zip : String end
        rule R when $c : Case() not Closed( name == $c.name )
        then insert( new Seen( $c.getName(), $c.getBorn(), $c.getAmount(), $c.getTermMonths(), $c.isSecured(), $c.getTier(), $c.getHome().getZip() ) ); end""");
    }

    private static Outcome decide(String input, String... more) {
        return new RateTable(folder.resolve("rules"))
                .run(
                        input,
                        Stream.concat(Stream.of("decide", "p", "--each", "Case", "--format", "csv"), Stream.of(more))
                                .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\ufeffMarch, by name\r\n\r\n Name ;BORN;Amount;Term months;Secured;Tier;Home.ZIP;Notes\r\n;;;;;;;\r\nAnn;21.04.1990;-12.500,5;36,0;Yes;gold plus;01010;\"two\r\nlines\"\r\n\r\n",
                "sep=\t\nname\tborn\tamount\tterm_months\tsecured\ttier\thome.zip\nAnn\u00a0\t4/21/1990 0:00\t($12,500.50)\t36\tTRUE\tGOLD_PLUS\t01010\n",
                "," + HEADER + "0,Ann,\"Apr 21, 1990\",\u221212 500.5,+36,1,GOLD_PLUS,01010\n," + HEADER
            })
    void aTableAsPeopleSaveItIsAsTheCleanOne(String table) {
        assertThat(decide(table)).isEqualTo(new Outcome(0, OUT + "1," + ANN, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        1990-04-21 | 01/02/2026  | B2: "01/02/2026" may be 2026-02-01 or 2026-01-02
        1990-04-21 | 21/04/90    | B2: "21/04/90" has no century
        1990-04-21 | 30/02/2026  | B2: born is "30/02/2026"
        -12500.5   | "1,000"     | C2: "1,000" may be 1000 or 1
        -12500.5   | "1,00,0"    | C2: "1,00,0" is not a number
        -12500.5   | 4.5%        | C2: "4.5%" may be meant
        -12500.5   | ``          | C2: this cell is empty, which is not 0
        -12500.5   | 12,5        | H2: this cell has no title
        ,36        | ,1.000      | D2: "1.000" may be 1000 or 1
        ,36        | ,1.2E+3     | D2: "1.2E+3" may have lost digits
        ,36        | ,36.5       | D2: termMonths is 36.5
        ,36        | ,0          | D2: termMonths is 0
        true       | maybe       | E2: secured is "maybe"
        Ann        | "Ann        | row 2: a quote is not closed
        """)
    void aBadRowIsThatRowsErrorAndTheRestGoOn(String right, String wrong, String message) {
        Outcome outcome = decide(CLEAN.replace(right, wrong) + CLEAN.substring(HEADER.length()));

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("standard input, " + message);
        assertThat(outcome.out())
                .startsWith(OUT + "1,,,,,,,,,\"standard input, ")
                .endsWith("\n2," + ANN)
                .hasLineCount(3);
    }

    @Test
    void optionsSettleWhatIsAmbiguous() {
        String table = HEADER + "Ann,01/02/2026,\"1,250\",,true,PLAIN,1\n";

        assertThat(decide(table, "--dates", "dmy", "--decimal", ",").out()).contains(",2026-02-01,1.25,12,");
        assertThat(decide(table, "--dates", "mdy", "--decimal", ".").out()).contains(",2026-01-02,1250.0,12,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        termMonths | turmMonths | D1: Case has no field "turmMonths", and termMonths has no column; did you mean "termMonths"?
        termMonths | Amount     | D1: this column and C1 both give amount
        """)
    void aBadHeaderIsOneError(String right, String wrong, String message) {
        Outcome outcome = decide(CLEAN.replace(right, wrong));

        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(message).hasLineCount(1);
    }

    @Test
    void sharedFactsJoinEveryRowAndARowWithNoAnswerStillHasALine() throws IOException {
        Path shared = Files.writeString(
                folder.resolve("with.json"), Fixtures.quoted("{'facts': [{'type': 'Closed', 'name': 'Bo'}]}"));

        assertThat(decide(CLEAN.replace("Ann", "Bo") + CLEAN, "--with", shared.toString())
                        .out())
                .isEqualTo(OUT + "1,,,,,,,,,\n2," + ANN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        =1+1     | '=1+1
        +1       | '+1
        -1       | '-1
        @SUM(A1) | '@SUM(A1)
        a;=1     | "a;=1"
        "a ""b"" c" | "a ""b"" c"
        """)
    void textStaysText(String given, String written) {
        assertThat(decide(CLEAN.replace("Ann", given)).out()).isEqualTo(OUT + "1," + ANN.replace("Ann", written));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWorkbooksDatesNumbersAndFormulasAreReadByTheirValues(boolean from1904) throws IOException {
        Path file = folder.resolve("cases.xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook()) {
            book.getCTWorkbook().getWorkbookPr().setDate1904(from1904);
            Workbooks.fill(book.createSheet("Read me"), "Name");
            var sheet = book.createSheet("March");
            Workbooks.fill(
                    sheet,
                    "Applications\n\n" + HEADER.replace(',', '|') + "Ann | | | 36 | | GOLD_PLUS | 1010\n".repeat(3));
            for (int i = 3; i < 6; i++) {
                Row row = sheet.getRow(i);
                row.getCell(1).setCellValue(LocalDate.of(1990, 4, 21));
                row.getCell(4).setCellValue(true);
                Map.of(1, "mm/dd/yy", 2, "#,##0", 6, "00000").forEach((column, format) -> {
                    CellStyle style = book.createCellStyle();
                    style.setDataFormat(book.createDataFormat().getFormat(format));
                    row.getCell(column).setCellStyle(style);
                });
                row.getCell(2).setBlank();
                row.getCell(2).setCellFormula(i == 4 ? "1/0" : "0.1+0.2-12500.8");
                if (i < 5) {
                    book.getCreationHelper().createFormulaEvaluator().evaluateFormulaCell(row.getCell(2));
                }
            }
            Workbooks.save(file, book);
        }
        Outcome outcome = decide("", file.toString());

        assertThat(outcome.out()).startsWith(OUT + "1," + ANN).hasLineCount(4);
        assertThat(outcome.err())
                .contains("March!C5: this cell has the error #DIV/0!", "March!C6: this formula has no saved value");
    }

    @Test
    void whatIsNoTableIsRefusedWithItsCause() throws IOException {
        assertThat(decide(
                                "",
                                Files.writeString(folder.resolve("broken.xlsx"), "PK")
                                        .toString())
                        .err())
                .contains("broken.xlsx: this cannot be read as a workbook");
        assertThat(decide("a,b\n1,2\n").err()).contains("there is no header", "termMonths");
        assertThat(Outcome.of("{}", "decide", "coins", "--format", "csv").err()).contains("make no table");
        assertThat(Outcome.of("", "pour", "4", "1", "3", "--format", "csv").err())
                .contains("only decide and log report print csv");
    }

    @Test
    void noBlockOrSheetIsLeftOut() throws IOException {
        String shorter = "born,name,amount,secured,tier,home.zip\n1990-04-21,Ann,-12500.5,true,GOLD_PLUS,01010\n";
        Path file = folder.resolve("two.xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook()) {
            Workbooks.fill(book.createSheet("March"), CLEAN.replace(',', '|'));
            Workbooks.fill(book.createSheet("April"), shorter.replace(',', '|'));
            Workbooks.save(file, book);
        }

        assertThat(decide(shorter + CLEAN).out()).isEqualTo(OUT + "1," + ANN.replace(",36,", ",12,") + "2," + ANN);
        assertThat(decide("", file.toString()).err()).contains("\"March\" and \"April\" each have such a table");
        assertThat(decide("", file.toString(), "--sheet", "april").out()).contains(",12,");
    }
}
