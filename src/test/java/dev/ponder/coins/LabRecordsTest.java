package dev.ponder.coins;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.internal.Verifier;
import dev.ponder.limits.Limits;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A technician's table, through the command line, in both packs. */
@Tag("slow")
class LabRecordsTest {
    private static final String VOIDED = """
            Bench 4
            Id,Left pan,Right pan,Result,Status
            101,A,B,Left heavy,VOID
            102,A,B,Balanced,ok
            103,A,C,Right heavy,
            """;
    private static final String LOTS = "lot,left,right,result\nL1,A,B,up\nL2,A,B,down\nl1,A,C,up\nL2,A,C,even\n";
    private static final String HOUSE_RULE = Fixtures.COINS_HEADER + """
            rule "Void is void" when $w : Weighing( notes["Status"] == "VOID" ) then insert( new SetAside( $w, "the technician says so" ) ); end
            """;

    @TempDir
    Path folder;

    private static Outcome coins(String table, String options) {
        return Outcome.of(table, ("coins --coins A-C " + options).strip().split(" +"));
    }

    private String rules(String path, String drl) {
        return " --rules " + Fixtures.write(folder, path, drl) + " ";
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Status|VOID", "Remark|draught - voided", "Status|Cancelled", "Void?|x", "Excluded|yes", "Valid|No"
            })
    void aRowThatLooksVoidIsAskedAbout(String column, String cell) {
        String table = "left,right,result," + column + "\nA,B,even,\nA,C,up," + cell + "\n";

        Outcome asked = coins(table, "");

        assertThat(asked.exit()).isEqualTo(2);
        assertThat(asked.err()).contains("line 3: this row has \"" + cell + "\" under", "--void", "--ignore");
        assertThat(coins(table, "--ignore " + column).out())
                .startsWith("C is the counterfeit coin and it is light.\nNo rule read the column");
        assertThat(Outcome.of(table, "coins", "--coins", "A-C", "--void", column + "=" + cell)
                        .out())
                .contains("Weighing 2 is set aside by the rule");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Status|ok", "Void|no", "Valid|yes", "Remark|avoid draughts", "Sample|7"})
    void anyOtherColumnIsOnlyNamed(String column, String cell) {
        assertThat(coins("left,right,result," + column + "\nA,B,even,\nA,C,up," + cell + "\n", "")
                        .out())
                .isEqualTo("C is the counterfeit coin and it is light.\nNo rule read the column \""
                        + column.toLowerCase(Locale.ROOT) + "\".\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--fakes 0-1"})
    void whatIsVoidIsListedWithItsStepsAndTheRestIsCertified(String pack) {
        String saved = coins(VOIDED, "--void status=void --format json " + pack).out();
        JsonNode decision = Fixtures.parse(saved);
        JsonNode entry = decision.at("/answer/setAside/0");

        assertThat(decision.at("/answer/status").asText()).isEqualTo("identified");
        assertThat(entry.<ObjectNode>deepCopy().<JsonNode>without("steps"))
                .isEqualTo(
                        Fixtures.json(
                                "{'weighing':1,'id':'101','why':'its status is VOID','rule':'A weighing that is marked void is set aside'}"));
        assertThat(entry.get("steps")
                        .valueStream()
                        .map(id -> decision.at("/proof/" + (id.asInt() - 1) + "/fact/type")
                                .asText()))
                .containsExactly("Weighing", "Voiding", "SetAside");
        assertThat(Outcome.of(saved, "verify").out()).startsWith("certified");
        for (String field : List.of("/answer/setAside", "/problem/void")) {
            ObjectNode forged = decision.deepCopy();
            forged.withArray(field).removeAll();
            assertThat(Verifier.check(() -> Decision.fromJson(forged), Limits.DEFAULT)
                            .status())
                    .isEqualTo(Verification.Status.REJECTED);
        }
    }

    @ParameterizedTest
    @CsvSource({"coins, ''", "weighings, ''", "weighings, --fakes 0-1", "fakes, --lies 0"})
    void aHouseRuleSetsAWeighingAsideAndThePageSaysWhichAndWhy(String subfolder, String pack) {
        String rules = rules(subfolder + "/house.drl", HOUSE_RULE);
        String by = "by the rule \"Void is void\" (" + subfolder + "/house.drl:2): the technician says so.";

        assertThat(coins(VOIDED, rules + pack).out())
                .isEqualTo("C is the counterfeit coin and it is heavy.\nWeighing 101 is set aside " + by + "\n");
        assertThat(coins(VOIDED, rules + pack + " --format html").out())
                .containsSubsequence(
                        "<h2>Weighings",
                        "Weighing 102",
                        "Weighing 103",
                        "<h2>Set aside",
                        "Weighing 101",
                        "Void is void");
        assertThat(Outcome.of(
                                coins(VOIDED, rules + pack + " --format json").out(),
                                "verify",
                                "--rules",
                                folder.toString())
                        .out())
                .startsWith("certified");
        // The rule goes by letter case, and so leaves this row in.
        assertThat(coins(VOIDED.replace("VOID", "Void"), rules + pack).err())
                .contains("line 3", "no rule sets it aside");
    }

    @Test
    void aWeighingThatIsSetAsideLateLeavesNoMarkBehind() {
        String rules = rules("coins/late.drl", Fixtures.COINS_HEADER + """
                rule "A is our standard" when Heavy( coin == "A" ) $w : Weighing( lowPan contains "A" ) then insert( new SetAside( $w.number(), "the standard sank" ) ); end
                """);

        assertThat(coins(VOIDED, rules + "--ignore status").out())
                .startsWith("C is the counterfeit coin and it is heavy.\nWeighing 101 is set aside");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--fakes 1"})
    void aWeighingThatARuleDeletesIsShownToo(String pack) {
        String rules = rules("weighings/house.drl", HOUSE_RULE.replaceAll("insert.*;", "delete( \\$w );"));

        assertThat(coins(VOIDED, rules + pack).out())
                .endsWith("heavy.\nWeighing 101 is deleted by the rule \"Void is void\" (weighings/house.drl:2).\n");
        assertThat(Outcome.of(
                                coins(VOIDED, rules + pack + " --format json").out(),
                                "verify",
                                "--rules",
                                folder.toString())
                        .out())
                .startsWith("certified");
    }

    @Test
    void aConflictNamesNoWeighingThatWasOnlySetAside() {
        assertThat(coins(VOIDED + "104,C,B,even,\n", "--void status=VOID").out())
                .startsWith("Contradiction: weighings 102 and 104 cannot both be true.\n");
    }

    @Test
    void rulesForOneFalseCoinAreNotDroppedInSilence() {
        assertThat(coins(VOIDED, rules("coins/house.drl", HOUSE_RULE) + "--fakes 0-1")
                        .err())
                .contains("coins/house.drl is for exactly one false coin", "weighings");
    }

    @Test
    void lotsAreAskedAboutAndThenDecidedApart() {
        assertThat(coins(LOTS, "").err()).contains("line 1: the column \"lot\" has \"L1\" and \"L2\"", "--by lot");
        assertThat(coins(LOTS, "--by Lot").out())
                .isEqualTo(
                        "Lot L1: A is the counterfeit coin and it is heavy.\nLot L2: B is the counterfeit coin and it is heavy.\n");
        assertThat(coins(LOTS, "--ignore lot").out()).startsWith("Contradiction");
        assertThat(Outcome.of(coins(LOTS, "--by lot --format json").out(), "verify")
                        .out()
                        .lines())
                .hasSize(2)
                .allMatch(line -> line.startsWith("certified"));
        assertThat(coins(LOTS + ",A,B,up\n", "--by lot").err()).contains("line 6: this row has nothing under \"lot\"");
        assertThat(coins(LOTS, "--by lots").err()).contains("there is no column \"lots\"; did you mean \"lot\"?");
    }

    @Test
    void aLotMayHaveCoinsOfItsOwn() {
        String table = "coins of 7: A-C\ncoins of 8: X-Z\nbatch;left;right;result\n7;A;B;=\n8;X;Y;=\n";

        assertThat(Outcome.of(table, "coins", "--by", "batch", "--fakes", "0-1").out())
                .isEqualTo(
                        "Batch 7: Ambiguous: either C is false, or no coin is.\nBatch 8: Ambiguous: either Z is false, or no coin is.\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--fakes 1"})
    void proofsAndQuestionsUseTheLabsIds(String pack) {
        String table = "Record,left,right,result\nR-2,A,B,even\nR-1,A,C,down\n";
        String saved = coins(table, "--id record --format json " + pack).out();

        assertThat(Outcome.of(saved, "explain").out())
                .contains("eighing R-2 balanced", "eighing R-1")
                .doesNotContainPattern("eighing \\d");
        assertThat(Outcome.of(saved, "explain", "--why-not", "B").out()).contains("weighing R-2 would have been");
        assertThat(coins(table.replace("R-1", "R-2"), "--id record").err())
                .contains("line 3: weighing 2 would be called \"R-2\", as an earlier one is");
    }

    @Test
    void aVerdictOnAGoodLotSaysWhatItRestsOn() {
        assertThat(coins("A B even", "").out())
                .isEqualTo(
                        "C is the counterfeit coin, but whether it is light or heavy is unknown. "
                                + "That rests only on \"exactly one is false\": no weighing tilted, and --fakes 0-1 allows that none is.\n");
        assertThat(coins("A B even", "--name-only").out().lines())
                .singleElement()
                .asString()
                .contains("--fakes 0-1");
        assertThat(coins("A B even\nA C up", "").out()).doesNotContain("--fakes");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Left pan,Right pan,Result|Left heavy",
                "LEFT_PAN;RIGHT_PAN;Outcome|left_heavier",
                "Left side,Right side,Reading|Right pan light",
                "Pan (left),Pan (right),Results|left sank"
            })
    void aHeaderAndAResultMayBeInATechniciansWords(String header, String result) {
        String separator = header.contains(";") ? ";" : ",";
        String table = "Bench 4\n" + header + "\n" + String.join(separator, "A", "B", result) + "\nRecalibrated at noon"
                + separator.repeat(2) + "\n" + String.join(separator, "A", "C", "Equal");

        assertThat(coins(table, "").out())
                .isEqualTo(
                        "B is the counterfeit coin and it is light.\nLine 4 is no weighing, and was passed over: \"Recalibrated at noon\".\n");
        assertThat(coins("A B " + result + "\nA C equal", "").out())
                .isEqualTo("B is the counterfeit coin and it is light.\n");
    }

    @Test
    void aHeaderThatIsNotUnderstoodIsBlamedAndNotTheTitle() {
        assertThat(coins("Bench 4, Monday\nPan 1,Pan 2,Result\nA,B,up\n", "").err())
                .contains("line 2: this looks like a table's header, but has no column left or right");
        assertThat(coins("Bench 4\nLeft,Right,Verdict\nA,B,L\n", "").err()).contains("line 2", "no column result");
    }

    @Test
    void aRowWithHalfAWeighingOrThatVoidsAnotherIsNoMereNote() {
        assertThat(coins("left,right,result\nA,,\n", "").err()).contains("line 2: the result is missing");
        assertThat(coins("left,right,result,note\nA,B,up,\n,,,row above is void\n", "")
                        .err())
                .contains("line 3: the note \"row above is void\" may void another row");
    }

    @Test
    void notesAreTextOnThePage() {
        assertThat(coins("id,left,right,result,<i>\n<b>,A,B,up,<script>\n", "--format html")
                        .out())
                .contains("&lt;script&gt;")
                .doesNotContain("<script>", "<i>", "<b><b>");
    }

    @Test
    void aGuidedSearchGoesOnFromATableWithItsVoidsAndItsIds() {
        Path table = Fixtures.write(folder, "t.csv", "id,left,right,result,status\n2,A,B,down,VOID\n")
                .resolve("t.csv");

        Outcome search = Outcome.of(
                ">\nquit\n", "coins", table.toString(), "--coins", "A-C", "--void", "status=VOID", "--interactive");

        assertThat(search.out())
                .containsSubsequence(
                        "Weighing 3: weigh A against B.",
                        "a row for each of these:\nA > B\n",
                        "A (heavy) or B (light)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "|101,A,B,up,/102,A,C,even,/101,,,,VOID|line 4: the note \"101 VOID\" may void another row",
                "|101,A,B,up,/101,A,B,up,VOID|line 3: the note \"101 A B up VOID\" may void another row",
                "|101,A,B,up,/,,,,VOID|line 3: the note \"VOID\" may void another row",
                "Row 101 is VOID/|101,A,B,up,|line 1: the note \"Row 101 is VOID\" may void another row",
                "|101,A,B,up,/102,A,C,even,101 is void|line 3: this row has \"101 is void\" under \"status\", which may void it or another",
                "|101,A,B,up,NOT VALID|line 2: this row has \"NOT VALID\"",
                "|101,A,B,up,/A C = B D|line 3: \"A C = B D\" looks like a weighing, but is not in the table's columns",
                "|Lot A,,,,/101,A,B,up,/Lot B,,,,/102,A,C,even,|line 4: \"Lot B\" seems to begin another lot",
                "|102,A B,C,even,|line 2: weighing 102 has 2 coins on the left"
            })
    void nothingThatCouldChangeTheAnswerIsPassedOver(String title, String rows, String cause) {
        String table = (Objects.toString(title, "") + "id,left,right,result,status/" + rows).replace('/', '\n');

        assertThat(coins(table, "--void status=VOID").err()).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"101,A,Z,up,VOID", "101,A B,B,up,VOID", "101,A,B,,VOID", "101,,,,VOID", "102,A,B,down,VOID"})
    void aVoidRowThatIsSpoiltOrDoneAgainStopsNothing(String row) {
        assertThat(coins(
                                "id,left,right,result,status\n" + row
                                        + "\n102,A,B,up,V0ID\nId,Left,Right,Result,Status\n103,A,C,even,\n",
                                "--void status=VOID")
                        .out())
                .startsWith(
                        "B is the counterfeit coin and it is light.\nRows with \"V0ID\" under \"status\" count.\nLine 2 is void, and was passed over");
    }

    @Test
    void lotsInHeadingRowsAreNotMergedAndASignatureIsNoWeighing() {
        assertThat(coins("lot,left,right,result\nL1,,,\n,A,B,up\nL2,,,\n,A,C,even\n", "")
                        .err())
                .contains("may be several problems");
        assertThat(coins("left,right,result\nLot 1,,\nA,B,up\nA,C,even\nSigned: day shift,2026-12-31,\n", "")
                        .out())
                .startsWith("B is the counterfeit")
                .contains("Line 2", "Line 5");
        assertThat(Outcome.of(LOTS.replaceAll(",(result|up|down|even)", ""), "scheme", "check")
                        .err())
                .contains("expected one at a time")
                .doesNotContain("--by");
        assertThat(Outcome.of(coins(LOTS, "--by lot --format json").out(), "explain", "--why-not", "C")
                        .out())
                .containsSubsequence("Lot L1: C cannot", "Lot L2: C cannot");
    }
}
