package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** What most users do, in some browser: by keyboard alone, and at a phone's width. */
abstract class MainPaths extends Workbench {
    @Override
    void addPacks() throws IOException {
        addExample("lending/loans");
    }

    @AfterEach
    void widen() {
        page.screen(Browser.WIDE, 900, "light");
    }

    private void enter(String words) {
        page.tabTo(page.control(words));
        page.keys(Keys.ENTER);
    }

    @Test
    void aCaseIsTriedQuestionedChangedAndRecordedByKeyboard() {
        open("");
        enter("Loans");
        page.tabTo(page.find("[name=id]"));
        page.keys(String.join(Keys.TAB.toString(), "K-1", "588", "4 000.10", "24", "30000"), Keys.ENTER);
        assertThat(page.text(".answer tbody")).contains("K-1", "outside the rate table");
        enter("Why no Offer?");
        enter("Apply");
        assertThat(page.text(".answer tbody")).contains("11.9");
        enter("Record");
        enter("Open it in the log");
        assertThat(page.texts(".work td")).containsExactly("K-1", "600", "4000.10", "24", "30000");
        page.tabTo(page.find(".steps li:nth-child(2) .step"));
        page.keys(Keys.SPACE);
        assertThat(page.text(".grid .marked th")).isEqualTo("14");
        page.tabTo(page.find(".reasons .grid").findElement(By.xpath("..")));
    }

    @Test
    void coinsAreWeighedByKeyboard() {
        open("");
        enter("Start afresh");
        enter("What should I weigh next?");
        assertThat(page.text(".answer")).contains("Next, weigh", "At most 3 weighings");
        for (int weighing = 1; weighing <= 3; weighing++) {
            page.control("They balance").sendKeys(Keys.ENTER);
            page.keys(Keys.TAB, Keys.TAB, Keys.ENTER);
        }
        assertThat(page.texts(".weighing")).hasSize(3);
        assertThat(page.text("h1")).startsWith("Contradiction");
        page.tabTo(page.find("[aria-label='Edit weighing 3']"));
        page.keys(Keys.ENTER, Keys.TAB, Keys.ARROW_UP, Keys.TAB, Keys.ENTER);
        assertThat(page.text("h1")).contains("is the counterfeit coin and it is");
        assertThat(page.texts(".editor")).isEmpty();
    }

    @Test
    void onAPhoneACaseATableAndTheLogAllWork() throws IOException {
        page.screen(Browser.NARROW, 700, "light");
        open("#/packs/loans");
        apply("P-1", 588);
        assertThat(page.text(".peek")).isEqualTo("↓ Concluded 1 Refusal.");
        page.press("Why no Offer?");
        page.press("Apply");
        page.press("Record");
        page.find("[name=table]")
                .sendKeys(Path.of("examples/lending/applications.csv")
                        .toAbsolutePath()
                        .toString());
        eventually(() -> page.texts(".results tbody tr").size() == 5);
        page.press("Download the results");
        assertThat(downloaded("applications-results.csv")).contains("\n2,Offer,A-102,7.8,,\n");
        page.reload();
        assertThat(page.value("score")).isEqualTo("600");
        page.press("Undo");
        page.press("Record");

        page.press("Log");
        page.click(".records li:nth-child(1) input");
        page.click(".records li:nth-child(2) input");
        page.press("Compare");
        assertThat(page.text(".cause")).isEqualTo("The cause is the change in the problem, at Application › Score.");
        page.go("#/log/report");
        assertThat(page.texts(".chart a")).contains("Offer", "Refusal");
    }

    @Test
    void aPlanIsSteppedThroughAndALargeGoalKeepsItsDigits() {
        open("#/packs/pouring");
        page.press("Next");
        assertThat(page.text(".move")).startsWith("Move 1 of 7");
        page.press("Measure an amount");
        page.type("[name=measure]", "9,007,199,254,740,993");
        assertThat(page.text("h1")).startsWith("Impossible");
        page.press("Record");
        page.press("Open it in the log");
        page.press("Pouring");
        page.press("Start afresh");
        page.back();
        page.press("Try a variation");
        assertThat(page.value("measure")).isEqualTo("9007199254740993");
    }

    @Test
    void axeFindsNothingSeriousThoughItCan() {
        open("#/packs/loans");
        apply("X-1", 588);
        page.press("Why no Offer?");
        assertThat(Axe.violations(page.driver)).isEmpty();
        page.driver.executeScript("document.querySelector('main').append(document.createElement('input'))");
        assertThat(Axe.violations(page.driver)).singleElement().asString().startsWith("label: ");
    }

    @Test
    void anErrorInThePageWouldBeNoticed() {
        open("");
        page.driver.executeScript("window.reportError(new window.Error('planted'))");
        eventually(() -> !page.complaints().isEmpty());
    }
}
