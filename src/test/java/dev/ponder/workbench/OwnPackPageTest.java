package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A user's own pack: its form, its answer, why, and why not. */
@Tag("slow")
class OwnPackPageTest extends Workbench {
    static final String FLATS = """
        package flats;
        import java.math.BigDecimal;
        import java.time.LocalDate;
        import java.util.*;
        global Map rents;
        global List reasons;
        declare enum Kind FLAT, HOUSE; end
        declare Home  zip : String  kind : Kind end
        declare Tenant @given
            name : String
            born : LocalDate
            monthlyIncome : BigDecimal @min(0)
            account : long = 7
            smoker : boolean
            plan : String = "basic" @oneOf("basic", "gold")
            pets : List<String>
            home : Home
        end
        declare Debt @given  tenant : Tenant  owed : int end
        declare Lease @answer  name : String  account : long  income : BigDecimal  rent : String  year : int end
        rule "Let"
        when
            $t : Tenant( monthlyIncome >= 2400, smoker == false )
            not Debt( tenant == $t, owed > 500 )
        then
            insert( new Lease( $t.getName(), $t.getAccount(), $t.getMonthlyIncome(),
                String.valueOf( rents.get( $t.getHome().getZip() ) ), LocalDate.now().getYear() ) );
            reasons.add( "The income is enough." );
        end
        """;
    static final String FLATS_FILE = "semantics: ponder\nglobals: {rents: given, reasons: result}\n";
    static final String TENANT = Fixtures.quoted("""
        {'facts': [{'type': 'Tenant', 'name': '<b>t</b>', 'born': '1990-04-01', 'monthlyIncome': 2500.1000000000000000010,
                    'account': 9007199254740993, 'smoker': false, 'plan': 'gold', 'pets': ['cat', ''],
                    'home': {'zip': '1010', 'kind': 'FLAT'}, '@id': 't'},
                   {'type': 'Debt', 'tenant': {'@ref': 't'}, 'owed': 80}],
         'globals': {'rents': {'1010': 950.50, 'other': '12'}}, 'asOf': '2031-03-01T09:30:15.250Z'}""");

    @Override
    void addPacks() throws IOException {
        addExample("lending/loans");
        Fixtures.write(rules, "flats/flats.drl", FLATS);
        Fixtures.write(rules, "flats/pack.yaml", FLATS_FILE);
        Fixtures.write(rules, "many/many.drl", """
            package many;
            declare Wanted @given  count : int end
            declare Item @answer  number : int end
            rule "Make" when Wanted( $n : count ) then for ( int i = 1; i <= $n; i++ ) insert( new Item( i ) ); end
            """);
    }

    private static String at(String pointer) {
        return "[data-pointer='" + pointer + "']";
    }

    private JsonNode recordedProblem() {
        page.press("Record");
        String id = client.get("/v1/decisions").at("/decisions/0/id");
        return client.get("/v1/decisions/" + id).json().get("problem");
    }

    @Test
    void aCaseIsTypedIntoAFormAndItsAnswerComesFirstWithWhatItsCertificateMeans() {
        open("#/packs/loans");
        assertThat(page.texts(".work label")).containsExactly("Id", "Score", "Amount", "Months", "Income", "As of");
        assertThat(page.text(".answer"))
                .contains("Fill in the form", "Still empty: Id, Score, Amount, Months, Income.");
        assertThat(page.texts(".error")).isEmpty();
        page.photograph("loans-empty");

        apply("A-7", 701);
        assertThat(page.text("h1")).isEqualTo("Concluded 1 Offer.");
        assertThat(page.texts(".answer :is(caption, th, td)"))
                .containsExactly("Offer", "Id", "Percent", "Question", "A-7", "6.9", "Why?");
        assertThat(page.text(".check")).startsWith("✓ Certified. These rules give this answer by these steps");
        assertThat(page.texts(".passed")).contains("✓ score >= 670 (score is 701)", "✓ months <= 36 (months is 24)");
        page.click(".steps li:nth-child(2) .step");
        assertThat(page.texts(".grid .marked > *")).containsExactly("12", "670", "739", "", "36", "6.9");
        assertThat(page.texts(".grid .labels td")).startsWith("Score from", "Score up to");
        page.photograph("loans-answer");

        page.click(".answer .chip");
        assertThat(page.text(".proof"))
                .contains("No Refusal for A-7 was concluded", "amount is 4000 and income is 30000");
        assertThat(page.texts(".step")).hasSize(3);
        page.photograph("loans-why");
        page.press("Show the whole proof");
        assertThat(page.texts(".step")).hasSize(4);
    }

    @Test
    void whyNotShowsTheFailedTestsOnTheirSheetAndOneClickAppliesWhatItWouldTake() {
        open("#/packs/loans");
        apply("A-103", 588);
        page.press("Why no Offer?");
        assertThat(page.texts(".why-not .data tbody tr"))
                .hasSize(3)
                .first()
                .isEqualTo("Rate_14 Rates, row 14, cell A14 score >= 600 score is 588");
        assertThat(page.texts(".grid .failed")).containsExactly("740 ✗", "670 ✗", "600 ✗");
        assertThat(page.text(".would-take li")).isEqualTo("Application › Score: 588 → 600");

        page.press("Apply");
        assertThat(page.value("score")).isEqualTo("600");
        assertThat(page.text(".answer tbody")).contains("11.9");
        assertThat(page.text(".why-not .reply")).isEqualTo("There is Offer(id: A-103, percent: 11.9).");
        page.type("[name=why-not-fields]", "percent: 4.5", Keys.ENTER);
        assertThat(page.text(".would-take li")).endsWith("600 → 740");
        page.press("Undo");
        assertThat(page.value("score")).isEqualTo("588");

        page.press("A loan may be at most half");
        assertThat(page.text(".why-not .data tbody"))
                .contains("amount * 2 > income", "amount is 4000", "income is 30000");
        page.press("The rule “A loan");
        assertThat(page.text(".why-not .drl")).startsWith("rule \"A loan may be");
    }

    @Test
    void eachKindOfFieldIsFilledInWithoutJson() {
        open("#/packs/flats");
        page.typeOnly("[name=name]", "Zoë");
        page.find("[name=born]").sendKeys("0401");
        page.type("[name=monthlyIncome]", "€2.500,10");
        assertThat(page.errorAt("[name=born]")).contains("not filled in to its end");
        page.paste("[name=born]", "1990-04-01");
        page.press("gold");
        page.click("[aria-label='Add to Pets']");
        page.typeOnly(at("/facts/0/pets/0"), "cat");
        page.typeOnly("[name=zip]", "1010");
        page.press("HOUSE");
        page.press("Tenant 1, above");
        page.typeOnly("[name=owed]", "1,000");
        page.click("[aria-label='Add to Rents']");
        page.typeOnly(at("/globals/rents/@pairs/0/0"), "1010");
        page.typeOnly(at("/globals/rents/@pairs/0/1"), "950");
        page.paste("[name=asOf]", "2031-03-01T09:30");
        assertThat(page.text("h1")).isEqualTo("Concluded 0 facts.");

        page.type("[name=owed]", "80");
        assertThat(page.texts(".answer td")).containsExactly("Zoë", "7", "2500.10", "950", "2031", "Why?");
        assertThat(page.text(".answer")).contains("The income is enough.", "As of 2031-03-01 09:30:00 UTC");
        page.photograph("flats");
        assertThat(recordedProblem()).isEqualTo(Fixtures.json("""
                {'facts': [{'type': 'Tenant', 'name': 'Zoë', 'born': '1990-04-01', 'monthlyIncome': 2500.10, 'account': 7, 'smoker': false,
                            'plan': 'gold', 'pets': ['cat'], 'home': {'zip': '1010', 'kind': 'HOUSE'}, '@id': 'fact-1'},
                           {'type': 'Debt', 'tenant': {'@ref': 'fact-1'}, 'owed': 80}],
                 'globals': {'rents': {'1010': 950}}, 'asOf': '2031-03-01T09:30:00Z'}"""));

        page.click("[name=smoker]");
        assertThat(page.text("h1")).isEqualTo("Concluded 0 facts.");
        page.click("[aria-label='Add to Rents']");
        page.type(at("/globals/rents/@pairs/1/0"), "1010");
        assertThat(page.errorAt(at("/globals/rents/@pairs/1/0"))).contains("is here twice");
    }

    @Test
    void aVariationKeepsEveryDigitAndEveryPartThroughTheFormAndTheJson() {
        JsonNode logged = client.post("/v1/packs/flats/decisions", TENANT).json();
        open("#/decisions/" + logged.get("id").asText());
        assertThat(page.text(".work")).contains("9007199254740993", "2500.1000000000000000010", "<b>t</b>");
        page.press("Try a variation");
        assertThat(page.value("account")).isEqualTo("9007199254740993");
        assertThat(page.texts(".answer td")).contains("<b>t</b>", "9007199254740993", "2500.1000000000000000010");
        page.press("JSON");
        page.reload();
        page.press("Form");
        int before = records();
        assertThat(recordedProblem()).hasToString(logged.get("problem").toString());
        assertThat(records()).isEqualTo(before + 1);
    }

    @Test
    void aTrialThatGoesByTheClockIsRecordedOnceAndAsItWasShown() {
        open("#/packs/flats");
        page.press("JSON");
        page.paste("[name=problem]", TENANT.replaceFirst(", \"asOf\": \"[^\"]*\"", ""));
        String shown = page.text(".answer");
        String asOf = recordedProblem().get("asOf").asText();
        assertThat(shown).contains("As of " + asOf.substring(0, 19).replace('T', ' '));
        int before = records();
        page.press("Open it in the log");
        page.back();
        page.press("Record");
        assertThat(page.text(".keeping .said")).startsWith("Recorded.");
        assertThat(records()).isEqualTo(before);
    }

    @Test
    void errorsStandBesideTheirFieldsAndMoveNothing() {
        open("#/packs/loans");
        apply("a", 700);
        for (int width : List.of(Browser.NARROW, Browser.WIDE)) {
            page.screen(width, 900, "light");
            page.type("[name=score]", "700");
            Object places = page.places(".work form :is(input, button), .keeping button");
            page.type("[name=score]", "900");
            assertThat(page.errorAt("[name=score]")).isEqualTo("This is 900; expected at most 850.");
            assertThat(page.places(".work form :is(input, button), .keeping button"))
                    .isEqualTo(places);
        }
        page.typeOnly("[name=amount]", "1,000");
        page.typeOnly("[name=score]", "");
        page.type("[name=months]", "two", Keys.ENTER);
        assertThat(page.errorAt("[name=amount]")).isEqualTo("“1,000” may be 1000 or 1; expected one of those.");
        assertThat(page.errorAt("[name=months]")).startsWith("This is “two”; expected a whole number");
        assertThat(page.errorAt("[name=score]")).startsWith("This is empty");
        assertThat(page.text("h1")).isEqualTo("This problem is not decided.");
        assertThat(page.texts(".step, .answer table")).isEmpty();
        page.photograph("loans-errors");
    }

    @Test
    void aNumberIsReadAsPeopleTypeItOrRefused() {
        open("#/packs/loans");
        String table = """
                1,000 | 1000 | may be
                1.000 | may be | may be
                4.125 | may be | 4.125
                12 000 | 12000 | 12000
                $1,250.50 | expected | 1250.50
                1.250,00 € | 1250 | 1250.00
                1250,5 | expected | 1250.5
                1'000'000 | 1000000 | 1000000
                1,00,000 | 100000 | 100000
                −５ | -5 | -5
                007 | 7 | 7
                0,125 | expected | 0.125
                .5 | expected | 0.5
                1,2,3 | expected | expected
                1 2 | expected | expected
                5% | expected | expected
                12345678901234567890123 | 12345678901234567890123 | 12345678901234567890123""";
        for (String[] row : table.lines().map(line -> line.split(" \\| ", -1)).toList()) {
            assertThat(page.driver.executeAsyncScript("""
                            const [text, done] = arguments;
                            import('/workbench/numerals.js').then(({ readNumber }) => done([true, false].map((whole) => {
                                try {
                                    return JSON.stringify(readNumber(text, '', whole));
                                } catch (refusal) {
                                    return /may be|expected/.exec(refusal.message)[0];
                                }
                            })));""", row[0])).as(row[0]).isEqualTo(List.of(row[1], row[2]));
        }
    }

    @Test
    void jsonIsOneClickAwayAndNothingInItIsDroppedByTheForm() {
        open("#/packs/loans");
        apply("a", 700);
        page.press("JSON");
        assertThat(Fixtures.parse(page.value("problem"))).isEqualTo(Fixtures.parse(application("a", 700)));
        page.paste("[name=problem]", page.value("problem").replace("score", "scor"));
        assertThat(page.errorAt("[name=problem]")).startsWith("Line 6: ").contains("did you mean \"score\"");
        page.photograph("loans-json");
        page.press("Form");
        assertThat(page.value("scor")).isEqualTo("700");
        page.typeOnly("[name=scor]", "");
        page.type("[name=score]", "750");
        assertThat(page.text(".answer tbody")).contains("4.5");

        page.press("JSON");
        page.paste("[name=problem]", "{\"facts\": [");
        page.press("Form");
        assertThat(page.value("problem")).isEqualTo("{\"facts\": [");
        assertThat(page.errorAt("[name=problem]")).startsWith("The form can show this once");
    }

    @Test
    void anAnswerOfManyFactsIsShownWhole() {
        open("#/packs/many");
        page.type("[name=count]", "620");
        page.press("Show more (120 left)");
        assertThat(page.texts(".answer td:first-child")).hasSize(620).doesNotHaveDuplicates();
    }

    @Test
    void aTableOfCasesIsDroppedInOpenedAndDownloaded() throws IOException {
        String cases = "examples/lending/applications.csv";
        open("#/packs/loans");
        page.driver.executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[0]], 'march.csv'));
                document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));""", Files.readString(Path.of(cases)));
        eventually(() -> page.texts(".results tbody tr").size() == 5);
        assertThat(page.texts(".results .told")).startsWith("Offer with id: A-101, percent: 4.5");
        page.press("Download the results");
        assertThat(downloaded("march-results.csv"))
                .isEqualTo("\ufeff"
                        + Outcome.of(
                                        "",
                                        "decide",
                                        "loans",
                                        cases,
                                        "--each",
                                        "Application",
                                        "--rules",
                                        rules.toString(),
                                        "--format",
                                        "csv")
                                .out());
        page.click("[aria-label='Open row 2']");
        assertThat(page.value("amount")).isEqualTo("8500.50");
        assertThat(page.text(".answer tbody")).contains("A-102", "7.8");
        assertThat(page.text(".more .said")).isEmpty();
        page.photograph("loans-table");

        page.paste("[name=asOf]", "2031-03-01T09:30");
        assertThat(page.text(".more .said")).startsWith("Out of date");
        assertThat(page.attribute(".results", "inert")).isNotNull();
    }

    @Test
    void aRowThatCanBeReadInTwoWaysSaysWhatSettlesIt() {
        open("#/packs/loans");
        Fixtures.write(
                folder, "cases.csv", "Id;Score;Amount;Months;Income\na;700;4.000;24;30000\nb;700;4000;24;30000\n");
        page.find("[name=table]").sendKeys(folder.resolve("cases.csv").toString());
        eventually(() -> page.texts(".results tbody tr").size() == 2);
        assertThat(page.text(".results caption")).isEqualTo("cases.csv: 2 cases, 1 error");
        assertThat(page.text(".results .error")).contains("C2", "may be 4000 or 4", "the setting \"decimal\"");
        page.press("Comma: 1.250,50");
        assertThat(page.texts(".results .told")).hasSize(2).allMatch(told -> told.startsWith("Offer"));
    }

    @Test
    void anEmptyIdIsStillEmptyAndAHalfTypedTimeIsGoneAfterAReload() {
        open("#/packs/loans");
        apply("a", 700);
        page.type("[name=id]", "");
        assertThat(page.text(".outcome")).contains("Still empty", "Id");
        page.type("[name=id]", "a");
        page.find("[name=asOf]").sendKeys("01");
        page.settle();
        assertThat(page.text("h1")).isEqualTo("This problem is not decided.");

        page.reload();

        assertThat(page.text("h1")).startsWith("Concluded");
    }

    @Test
    void whyNotTakesANumberHoweverItIsTyped() {
        String plain = whyNoOffer("percent: 4.5");

        assertThat(plain).contains("740");
        assertThat(Stream.of("percent: 4.50", "Percent = 4,5").map(this::whyNoOffer))
                .allMatch(reply -> reply.contains("740"));
        assertThat(whyNoOffer("percent: 4.5%")).contains("expected a plain number");
    }

    private String whyNoOffer(String fields) {
        return client.post(
                        "/v1/packs/loans/previews?format=text&why-not="
                                + URLEncoder.encode("Offer(" + fields + ")", StandardCharsets.UTF_8),
                        application("a", 588))
                .body();
    }
}
