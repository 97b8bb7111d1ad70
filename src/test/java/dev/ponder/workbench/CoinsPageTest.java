package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.json.Json;
import dev.ponder.testing.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

@Tag("slow")
class CoinsPageTest extends Workbench {
    @BeforeEach
    void openIt() {
        open("");
    }

    private static String coin(String name) {
        return "button[data-coin='" + name + "']";
    }

    private String markOf(String name) {
        return page.attribute(coin(name), "title");
    }

    /** Returns how much lower the left pan hangs than the right. */
    private int leftLower() {
        return page.find("[data-pan=left] .dish").getRect().y
                - page.find("[data-pan=right] .dish").getRect().y;
    }

    private void paste(String text) {
        page.paste("[name=typed]", text);
        page.press("Use these weighings");
    }

    @Test
    void itOpensOnAWorkedExampleAndLogsOnlyWhatIsRecorded() {
        assertThat(page.text("h1")).isEqualTo("K is the counterfeit coin and it is light.");
        assertThat(page.text(".tools .said")).startsWith("This is a worked example.");
        assertThat(page.texts(".step code")).contains("given", "coins/marks.drl:10");
        assertThat(page.text(".check")).startsWith("✓ Certified");
        assertThat(leftLower()).isGreaterThan(20);
        page.photograph("coins");
        int before = records();
        page.press("Record");
        page.press("Record");
        assertThat(page.text(".keeping .said")).startsWith("Recorded.");
        assertThat(records()).isEqualTo(before + 1);
        page.press("Start afresh");
        assertThat(page.text("main")).doesNotContain("example");
    }

    @Test
    void coinsGoOnThePansByClickDragAndKeyboardAndTheMarksComeIn() {
        page.press("Start afresh");
        assertThat(markOf("A")).isEqualTo("A: genuine, light or heavy");
        page.press("puts it left");
        int tray = page.find(".tray").getRect().y;
        page.click(coin("A"));
        assertThat(page.find(".tray").getRect().y).isEqualTo(tray);
        page.click(coin("B"));
        new Actions(page.driver)
                .dragAndDrop(page.find(coin("C")), page.find("[data-pan=right] .target"))
                .perform();
        page.press("Right is heavier");
        assertThat(page.errorAt(".controls")).contains("left pan has 2 coins and the right 1");

        page.find(coin("D")).sendKeys("r");
        page.keys(Keys.TAB, "l", Keys.DELETE);
        assertThat(page.attribute(".balance", "aria-label")).isEqualTo("A B against C D.");
        assertThat(leftLower()).isZero();
        page.photograph("coins-weighing");

        page.press("Right is heavier");
        assertThat(leftLower()).isLessThan(-20);
        assertThat(markOf("A")).isEqualTo("A: genuine or light");
        assertThat(markOf("C")).isEqualTo("C: genuine or heavy");
        assertThat(page.text(coin("E"))).contains("✓ genuine");
    }

    @Test
    void anEarlierWeighingShowsTheMarksAsTheyStood() {
        page.click(".weighings li:first-child .weighing");
        assertThat(leftLower()).isZero();
        assertThat(markOf("K")).isEqualTo("K: genuine, light or heavy");
        page.click("button[data-coin=I]");
        assertThat(page.text(".question h3")).isEqualTo("About I, after weighing 1");
        page.click("[aria-label='Remove weighing 3']");
        assertThat(page.text("h1")).startsWith("Ambiguous").contains("K L");
    }

    @Test
    void anEmptyPasteLosesNoWeighing() {
        page.press("Use these weighings");
        assertThat(page.texts(".weighing")).hasSize(3);
        assertThat(page.errorAt("[name=typed]")).contains("nothing here yet");
    }

    @Test
    void aWeighingIsEditedWhereItStands() {
        page.click("[aria-label='Edit weighing 3']");
        assertThat(page.value("right")).isEqualTo("E, F, J, K");
        page.type("[name=right]", "EFJX", Keys.ENTER);
        assertThat(page.errorAt("[name=right]")).startsWith("There is no coin \"X\"");
        page.press("Undo");
        assertThat(page.value("right")).isEqualTo("E, F, J, K");
        page.type("[name=right]", "EFJ", Keys.ENTER);
        assertThat(page.errorAt("[name=right]")).contains("4 coins on the left and 3");
        page.photograph("coins-editing");
        page.type("[name=right]", "efjl");
        page.press("is lighter than");
        page.press("Done");
        assertThat(page.texts(".weighing bdi")).endsWith("A B C I", "E F J L");
        assertThat(page.text("h1")).isEqualTo("L is the counterfeit coin and it is heavy.");
    }

    @Test
    void theListOfCoinsIsReadAsItIsMeant() {
        page.press("Start afresh");
        for (String twelve : List.of("12", "1 to 12")) {
            page.type("[name=coins]", twelve);
            assertThat(page.texts("button.coin .face"))
                    .hasSize(12)
                    .startsWith("1", "2")
                    .endsWith("12");
        }
        page.type("[name=coins]", "A, lot # 2, B#3, #4");
        assertThat(page.texts("button.coin .face")).containsExactly("A", "lot # 2", "B#3", "#4");
        page.type("[name=coins]", "A B # C");
        assertThat(page.errorAt("[name=coins]")).contains("stands alone");
    }

    @Test
    void adviceForManyLongNamesIsShownWholeAndNamesThatBeginAlikeLookDifferent() {
        List<String> serials = IntStream.rangeClosed(1, 150)
                .mapToObj("MINT-2031-BATCH-7-%03d-SILVER-PROOF"::formatted)
                .toList();
        page.press("Start afresh");
        page.paste("[name=coins]", String.join(", ", serials));
        page.press("What should I weigh next?");
        JsonNode next = client.post(
                        "/v1/packs/coins/previews", "{\"advise\": true, \"coins\": " + Json.texts(serials) + "}")
                .json()
                .at("/answer/next");
        assertThat(page.texts(".advice ol"))
                .containsExactlyElementsOf(Stream.of("left", "right")
                        .map(side -> next.get(side)
                                .valueStream()
                                .map(JsonNode::asText)
                                .collect(Collectors.joining(" ")))
                        .toList());
        page.photograph("coins-serials");

        page.paste("[name=coins]", String.join(", ", serials.subList(0, 12)));
        page.press("What should I weigh next?");
        assertThat(page.texts("button.coin .face")).hasSize(12).doesNotHaveDuplicates();
        assertThat(page.texts(".balance .coin text")).hasSize(8).doesNotHaveDuplicates();
        page.press("They balance");
        assertThat(page.text(".weighing")).contains(serials.get(0), serials.get(1));
        page.photograph("coins-alike");
    }

    @Test
    void aCoinTellsWhyAndWhyNot() {
        page.click(coin("L"));
        assertThat(page.text(".question .reply")).isEqualTo("L is genuine.");
        page.press("Why not heavy?");
        assertThat(page.text(".question .reply")).startsWith("L cannot be the heavy counterfeit");
        page.photograph("coins-question");
        page.press("Close");
        assertThat(page.text(".question")).isEmpty();
        assertThat(page.driver.switchTo().activeElement().getDomAttribute("data-coin"))
                .isEqualTo("L");
    }

    @Test
    void aStepLightsUpItsPremisesAndShowsItsRule() {
        page.press("8");
        assertThat(page.texts(".premise .says"))
                .hasSize(2)
                .last()
                .asString()
                .startsWith("Weighing 3")
                .endsWith("premise");
        assertThat(page.text(".detail .drl"))
                .startsWith("rule \"A coin in the high pan")
                .endsWith(" end")
                .containsOnlyOnce("rule \"");
        page.photograph("proof");
        page.click(".chip:last-child");
        assertThat(page.text(".selected")).contains("Weighing 3", "needs no rule");
    }

    @Test
    void theDecisionIsSavedAsJsonAndHtml() throws IOException {
        page.press("Save as JSON");
        assertThat(Outcome.of(downloaded("coins-decision.json"), "verify").out())
                .startsWith("certified");
        page.press("Save as HTML");
        assertThat(downloaded("coins-decision.html")).contains("<h1", "K is the counterfeit");
    }

    @Test
    void conflictingWeighingsArePointedOut() {
        paste("coins: A-D\nA B up\nC D even\nB A up");
        assertThat(page.text("h1")).startsWith("Contradiction: weighings 1 and 3");
        assertThat(page.texts(".conflict .id")).containsExactly("1", "3");
        assertThat(page.text(".conflict")).contains("in conflict");
        assertThat(page.value("coins")).isEqualTo("A-D");
        page.photograph("coins-conflict");
    }

    @Test
    void anErrorStandsByItsCauseAndKeepsWhatWasTyped() {
        paste("A B up\nAB C even");
        assertThat(page.text("#" + page.attribute("[name=typed]", "aria-describedby")))
                .contains("Line 2: weighing 2 has 2 coins");
        assertThat(page.value("typed")).isEqualTo("A B up\nAB C even");
        page.type("[name=coins]", "1-9", Keys.ENTER);
        assertThat(page.text("#" + page.attribute("[name=coins]", "aria-describedby")))
                .contains("Weighing 1 has the coin “A”");
        page.photograph("coins-errors");

        page.press("Start afresh");
        eventually(() -> page.texts("button.coin").size() == 9);
        page.press("Rules");
        page.press("Coins");
        assertThat(page.value("typed")).isEqualTo("A B up\nAB C even");
    }

    @Test
    void aCoinNamedWithMarkupStaysText() {
        String name = "<img/src=x/onerror=alert(1)>";
        paste("coins: " + name + ", __proto__, </svg><b>\n__proto__ vs </svg><b> even");
        assertThat(page.text("h1")).startsWith(name + " is the counterfeit");
        page.click("button.found");
        assertThat(page.text(".question h3")).isEqualTo("About " + name);
        assertThat(markOf("__proto__")).isEqualTo("__proto__: genuine");
        assertThat(page.texts("main img, main svg b")).isEmpty();
        page.photograph("coins-markup");
    }

    @Test
    void aLargeProblemGetsASummary() {
        paste("coins: 1-20000\n1-6000 vs 6001-12000 up");
        assertThat(page.text("h1")).isEqualTo("Ambiguous: 12,000 coins may still be false.");
        assertThat(page.text(".tally")).contains("20,000 coins", "8,000 genuine", "6,000 genuine or heavy");
        page.type("[name=coin]", "7000", Keys.ENTER);
        assertThat(page.text(".question .reply")).contains("7000", "light");
        assertThat(page.driver.executeScript("return document.querySelectorAll('*').length < 1000"))
                .isEqualTo(true);
        page.photograph("coins-large");
    }

    @Test
    void theOptionsOfFakesTurnToThatPackAndItsDecisionShowsInTheLog() {
        assertThat(page.texts("header nav a")).containsExactly("Coins", "Pouring", "Log", "Rules");
        paste("coins: 6\n1 2 vs 3 4 even\n1 5 down");

        page.type("[name=fakes]", "2");
        page.type("[name=genuine]", "2");
        assertThat(page.text("h1")).startsWith("Ambiguous");
        assertThat(markOf("2")).isEqualTo("2: genuine");
        assertThat(markOf("3")).isEqualTo("3: genuine or false");
        assertThat(page.texts(".answer tbody tr"))
                .containsExactlyInAnyOrder("1 3 light none", "1 4 light none", "5 6 heavy none");
        page.click("[name=name-only]");
        page.press("What should I weigh next?");
        assertThat(page.text("figcaption")).isEqualTo("Weighing 3: what do the pans do?");
        page.click(coin("2"));
        assertThat(page.text(".question .reply")).contains("2");
        assertThat(page.texts(".error")).isEmpty();
        page.photograph("fakes");

        page.press("Record");
        page.press("Open it in the log");
        assertThat(client.get("/v1/decisions").at("/decisions/0/pack")).isEqualTo("fakes");
        assertThat(page.text(".work")).contains("Fakes 2", "Genuine 2", "Find name");
        assertThat(markOf("3")).isEqualTo("3: genuine or false");
        page.photograph("fakes-logged");
        page.open(page.driver.getCurrentUrl());
        page.press("Try a variation");
        assertThat(List.of(page.value("coins"), page.value("fakes"), page.value("genuine")))
                .containsExactly("1-6", "2", "2");
        assertThat(page.find("[name=name-only]").isSelected()).isTrue();
    }

    @Test
    void aLyingScaleAndNoFalseCoinAreShownAndBadOptionsStandByTheirFields() {
        paste("coins: A-C\nA B even\nA B even\nA B up\nA C even\nA C even");
        page.type("[name=fakes]", "0 to 1");
        page.type("[name=lies]", "1");
        assertThat(page.text("h1")).isEqualTo("No coin is false. Weighing 3 is wrong.");
        assertThat(page.texts(".conflict :is(.id, strong)")).containsExactly("3", "⚠ wrong");
        page.type("[name=fakes]", "4");
        assertThat(page.errorAt("[name=fakes]")).contains("from 0 to 3");
        page.type("[name=genuine]", "Z");
        assertThat(page.errorAt("[name=genuine]")).contains("no coin \"Z\"");
    }

    @Test
    void aLabsTableKeepsItsIdsAndNotesThroughAnEditAndTheLog() {
        paste("coins: A-C\nid,left,right,result,status,operator\nW-1,A,B,up,VOID,night\nW-2,A,B,even,ok,day");
        assertThat(page.errorAt("[name=typed]")).contains("--void status=VOID");
        page.type("[name=voids]", "status=VOID");
        page.press("Use these weighings");
        assertThat(page.text("h1")).startsWith("C is the counterfeit");
        assertThat(page.texts(".remarks"))
                .containsExactly("W-1 · operator: night · status: VOID", "W-2 · operator: day · status: ok");
        assertThat(page.text(".conflict strong")).isEqualTo("⚠ set aside");
        page.click("[aria-label='Edit weighing 2']");
        page.type("[name=right]", "C", Keys.ENTER);
        page.photograph("coins-lab");
        page.press("Record");
        page.press("Open it in the log");
        page.open(page.driver.getCurrentUrl());
        page.press("Try a variation");
        assertThat(page.text("h1")).startsWith("B is the counterfeit");
        assertThat(page.value("voids")).isEqualTo("status=VOID");
        assertThat(page.texts(".remarks")).endsWith("W-2 · operator: day · status: ok");
    }

    @Test
    void oneLotOfATableIsTakenUpByItsName() {
        paste("coins: A-C\nid,lot,left,right,result\n101,X,A,B,up\n102,Y,A,B,down\n103,Y,A,C,even");
        assertThat(page.errorAt("[name=typed]")).contains("--by lot");
        page.type("[name=by]", "lot");
        assertThat(page.text("h1")).startsWith("K is the counterfeit");
        page.press("Use these weighings");
        assertThat(page.errorAt("[name=typed]")).contains("as in lot=X");

        page.type("[name=by]", "lot=y");
        page.press("Use these weighings");

        assertThat(page.text("h1")).startsWith("Lot Y: B is the counterfeit");
        assertThat(page.text("figcaption")).startsWith("Weighing 103:");
    }
}
