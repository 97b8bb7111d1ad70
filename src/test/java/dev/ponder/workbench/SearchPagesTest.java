package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Pouring, and packs that are only DRL. */
@Tag("slow")
class SearchPagesTest extends Workbench {
    @Override
    void addPacks() throws IOException {
        addExample("rules/river-crossing/river");
        addExample("rules/pooled-tests/pools");
    }

    private static String vessel(int number, String field) {
        return ".vessel-rows > :nth-child(" + (number + 1) + ") [name=" + field + "]";
    }

    private void setVessels(long... capacities) {
        for (int i = 0; i < capacities.length; i++) {
            page.typeOnly(vessel(i + 1, "capacity"), String.valueOf(capacities[i]));
        }
        page.type(vessel(1, "amount"), String.valueOf(capacities[0]), Keys.ENTER);
    }

    @Test
    void aPlanIsSteppedThroughAndPlayedWithItsLevelsToScale() {
        open("#/packs/pouring");
        assertThat(page.text("h1")).isEqualTo("Solved in 7 moves.");
        assertThat(page.texts(".state")).hasSize(16);
        assertThat(page.texts(".state.plan")).hasSize(8).startsWith("8,0,0").endsWith("4,4,0");
        page.press("Next");
        page.press("Next");
        assertThat(page.text(".move")).isEqualTo("Move 2 of 7: Pour 3 from B into C, leaving 3,2,3.");
        assertThat(page.text(".state.current")).isEqualTo("3,2,3");
        List<Integer> heights = page.driver.findElements(By.className("liquid")).stream()
                .map(level -> level.getRect().height)
                .toList();
        assertThat(heights.get(0)).isEqualTo(heights.get(2)).isCloseTo(heights.get(1) * 3 / 2, within(2));
        page.photograph("pouring");

        page.find(".player input").sendKeys(Keys.END, Keys.LEFT, Keys.LEFT);
        page.press("Play");
        eventually(() ->
                page.attribute(".vessels", "aria-label").equals("A holds 4 of 8, B holds 4 of 5, C holds 0 of 3"));
        assertThat(page.text(".player .primary")).isEqualTo("Play");
    }

    @Test
    void theVesselsAndTheGoalCanBeSet() {
        open("#/packs/pouring");
        page.click(".vessel-rows > :nth-child(2) .remove");
        page.press("A tap");
        page.press("A drain");
        page.press("Measure an amount");
        page.press("least volume");
        assertThat(page.text("h1")).isEqualTo("Solved in 6 moves, with the least volume: 19.");
        page.press("Next");
        page.photograph("pouring-tap");
        page.press("Add a vessel");
        page.press("Visit every state");
        assertThat(page.text(".answer")).contains("states can be reached", "A can measure 0, 1.");
    }

    @Test
    void anImpossibleGoalShowsItsArgument() {
        open("#/packs/pouring");
        setVessels(6, 4, 2);
        assertThat(page.text(".argument")).contains("The gcd");
        page.photograph("pouring-impossible");
        setVessels(8, 5, 3);
        page.press("Reach exact amounts");
        page.typeOnly(vessel(1, "wanted"), "3");
        page.typeOnly(vessel(2, "wanted"), "3");
        page.type(vessel(3, "wanted"), "2");
        assertThat(page.text(".argument")).contains("ran out of states");
        assertThat(page.texts(".state")).hasSize(16);
        assertThat(page.texts(".state.plan")).isEmpty();
    }

    @Test
    void errorsStandByTheirFields() {
        open("#/packs/pouring");
        page.type(vessel(2, "capacity"), "five", Keys.ENTER);
        assertThat(page.text("#" + page.attribute(vessel(2, "capacity"), "aria-describedby")))
                .contains("“five”");
        assertThat(page.text("h1")).contains("not decided");
        page.type(vessel(2, "capacity"), "5");
        page.type(vessel(3, "amount"), "9", Keys.ENTER);
        assertThat(page.text("#" + page.attribute(vessel(3, "amount"), "aria-describedby")))
                .contains("from 0 to 3");
        assertThat(page.texts(".work .error")).hasSize(1);
        page.photograph("pouring-error");
    }

    @Test
    void aLargeSearchGetsASummary() {
        open("#/packs/pouring");
        setVessels(2000, 999, 1001);
        assertThat(page.find(".gap").getDomProperty("textContent")).contains("steps are left out");
        assertThat(page.texts(".bars rect")).hasSizeBetween(50, 100);
        page.find(".player input").sendKeys(Keys.PAGE_UP, Keys.PAGE_UP);
        page.photograph("pouring-large");
    }

    @Test
    void anAmountWithACommaIsOneNumber() {
        open("#/packs/pouring");
        page.press("Reach exact amounts");
        page.typeOnly(vessel(1, "capacity"), "1,008");
        page.typeOnly(vessel(1, "amount"), "1,008");
        page.typeOnly(vessel(1, "wanted"), "1,000");
        page.typeOnly(vessel(2, "wanted"), "5");
        page.type(vessel(3, "wanted"), "3");
        assertThat(page.text("h1")).isEqualTo("Solved in 2 moves.");
        page.photograph("pouring-amounts");
    }

    @Test
    void theGoalMayBeATotal() {
        open("#/packs/pouring");
        page.press("A drain");
        page.press("Hold a total");
        page.type("[name=total]", "5");
        assertThat(page.text("h1")).isEqualTo("Solved in 2 moves.");
        page.press("Record");
        page.press("Open it in the log");
        page.open(page.driver.getCurrentUrl());
        page.press("Try a variation");
        assertThat(List.of(page.value("goal"), page.value("total"))).containsExactly("total", "5");
    }

    @Test
    void aTapWithNoDrainIsNamedAsTheCauseOnlyWhereADrainWouldHelp() {
        open("#/packs/pouring");
        page.click("[aria-label='Remove vessel 1']");
        page.press("A tap");
        page.press("Measure an amount");
        assertThat(page.text("h1")).startsWith("Impossible");
        assertThat(page.text(".scene")).contains("a tap but no drain", "With a drain: Solved in 6 moves.");
        page.photograph("pouring-no-drain");
        page.press("Add a drain");
        assertThat(page.text("h1")).isEqualTo("Solved in 6 moves.");
        page.press("Undo");
        page.type("[name=measure]", "6");
        assertThat(page.text("main")).contains("Impossible").doesNotContain("no drain");
    }

    @Test
    void aSearchOfOnesOwnHasAFormAPlanAndWhyNot() {
        open("#/packs/river");
        page.typeOnly("[name=guards]", "3");
        page.typeOnly("[name=prisoners]", "3");
        page.type("[name=seats]", "2");
        assertThat(page.text("h1")).isEqualTo("Solved in 11 moves.");
        assertThat(page.text(".check")).contains("Certified");
        assertThat(page.texts(".state.plan")).hasSize(12);
        page.press("A state");
        page.type("[name=why-not-fields]", "guards: 1, prisoners: 3", Keys.ENTER);
        assertThat(page.text(".why-not .reply")).contains("guards: 1, prisoners: 3", "cannot be reached");
        page.photograph("own-search");

        page.press("Pools");
        page.click("[aria-label='Add to Samples']");
        page.typeOnly("[data-pointer='/facts/0/samples/0']", "s1");
        page.typeOnly("[data-pointer='/facts/0/name']", "p1");
        page.click("[name=positive]");
        assertThat(page.text("h1")).isEqualTo("Concluded 1 Positive.");
        page.click(".steps li:nth-child(3) .step");
        assertThat(page.text(".drl")).startsWith("rule ");
        page.photograph("own-deduction");
        page.press("Add Pool");
        assertThat(page.texts(".heading b")).containsExactly("Pool 1", "Samples", "Pool 2", "Samples");
    }
}
