package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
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
        return page.attribute(coin(name), "aria-label");
    }

    /** Returns how much lower the left pan hangs than the right. */
    private int leftLower() {
        return page.find("[data-pan=left] .dish").getRect().y
                - page.find("[data-pan=right] .dish").getRect().y;
    }

    private void paste(String text) {
        page.type("[name=typed]", text);
        page.press("Use these weighings");
    }

    @Test
    void itOpensOnAWorkedExampleAndLogsOnlyWhatIsRecorded() {
        assertThat(page.text("h1")).isEqualTo("K is the counterfeit coin and it is light.");
        assertThat(page.texts(".step code")).contains("given", "coins/marks.drl:7");
        assertThat(page.text(".check")).startsWith("✓ Certified");
        assertThat(leftLower()).isGreaterThan(20);
        page.photograph("coins");
        assertThat(client.get("/v1/decisions").json().get("decisions")).isEmpty();

        page.press("Record");
        page.press("Record");
        eventually(() -> page.text("[role=status]").startsWith("Recorded."));
        assertThat(client.get("/v1/decisions").json().get("decisions")).hasSize(1);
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
        assertThat(page.text(".scene .error:not(:empty)")).contains("left pan has 2 coins and the right 1");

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
        page.click("[aria-label='Remove weighing 3']");
        assertThat(page.text("h1")).startsWith("Ambiguous").contains("K L");
    }

    @Test
    void aDoubleClickOrAnEmptyPasteLosesNoWeighing() {
        page.driver.executeScript(
                "arguments[0].click(); arguments[0].click()", page.find("[aria-label='Remove weighing 1']"));
        page.settle();
        page.press("Use these weighings");
        assertThat(page.texts(".weighing")).hasSize(2);
        assertThat(page.text(".error:not(:empty)")).contains("nothing here yet");
    }

    @Test
    void adviceCanBeFollowedToTheEndByKeyboard() {
        page.press("Start afresh");
        page.find("[data-key=first]").sendKeys(Keys.ENTER);
        page.settle();
        assertThat(page.text(".answer")).contains("Next, weigh", "At most 3 weighings");
        page.keys(Keys.ENTER, Keys.ENTER, Keys.ENTER, Keys.ENTER, Keys.ENTER);
        assertThat(page.texts(".weighing")).hasSize(3);
        assertThat(page.text("h1")).contains("is the counterfeit coin and it is");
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
        page.press("15");
        assertThat(page.texts(".premise .says"))
                .hasSize(2)
                .last()
                .asString()
                .startsWith("Weighing 3")
                .endsWith("premise");
        assertThat(page.text(".detail .drl"))
                .startsWith("rule \"A coin in the high pan")
                .endsWith("\nend")
                .containsOnlyOnce("rule \"");
        page.photograph("proof");
        page.click(".chip:last-child");
        assertThat(page.text(".selected")).contains("Weighing 3", "needs no rule");
    }

    @Test
    void theDecisionIsSavedAsJsonAndHtml() throws IOException {
        page.press("Save as JSON");
        eventually(() -> Files.exists(folder.resolve("coins-decision.json"))
                && Files.size(folder.resolve("coins-decision.json")) > 0);
        assertThat(Outcome.of(Files.readString(folder.resolve("coins-decision.json")), "verify")
                        .out())
                .startsWith("certified");
        page.press("Save as HTML");
        eventually(() -> Files.exists(folder.resolve("coins-decision.html"))
                && Files.size(folder.resolve("coins-decision.html")) > 0);
        assertThat(folder.resolve("coins-decision.html")).content().contains("<h1", "K is the counterfeit");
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
                .startsWith("Line 2: weighing 2 has 2 coins");
        assertThat(page.value("typed")).isEqualTo("A B up\nAB C even");
        page.type("[name=coins]", "1-9", Keys.ENTER);
        assertThat(page.text("#" + page.attribute("[name=coins]", "aria-describedby")))
                .contains("Weighing 1 has the coin “A”");
        page.photograph("coins-errors");
        page.expectRefusals(400);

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
        assertThat(page.text("h1")).isEqualTo("Ambiguous: the counterfeit coin is one of 12,000 coins.");
        assertThat(page.text(".tally")).contains("20,000 coins", "8,000 genuine", "6,000 genuine or heavy");
        page.type("[name=coin]", "7000", Keys.ENTER);
        assertThat(page.text(".question .reply")).contains("7000", "light");
        assertThat(page.driver.executeScript("return document.querySelectorAll('*').length < 1000"))
                .isEqualTo(true);
        page.photograph("coins-large");
    }
}
