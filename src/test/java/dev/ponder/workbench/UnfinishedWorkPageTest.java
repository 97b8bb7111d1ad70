package dev.ponder.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** No click loses work or makes any up, and nothing is shown, recorded or saved but what belongs to the input. */
@Tag("slow")
class UnfinishedWorkPageTest extends Workbench {
    private static final String CONTROLS =
            ".controls button, .modes label, .card:has([name=typed]) :is(input, textarea, button)";

    @Override
    void addPacks() throws IOException {
        addExample("lending/loans");
    }

    private List<String> weighings() {
        return page.texts(".weighing .says bdi:first-child");
    }

    private void putOnPans() {
        page.find("button[data-coin=A]").sendKeys("l");
        page.find("button[data-coin=K]").sendKeys("r");
        page.settle();
    }

    /** Keeps the page's trials from being sent, until they are let go. */
    private void holdTrials() {
        page.driver.executeScript("""
                const send = fetch;
                const gate = new Promise((resolve) => (window.letGo = resolve));
                window.fetch = async (url, options) => (url.includes('previews') && (await gate), send(url, options));""");
    }

    private void letGo() {
        page.driver.executeScript("letGo()");
        page.settle();
    }

    @Test
    void aDoubleClickIsOnePress() {
        open("");
        putOnPans();
        page.doubleClick(page.control("Clear the pans"));
        assertThat(weighings()).hasSize(3);
        putOnPans();
        page.doubleClick(page.control("Right is heavier"));
        assertThat(weighings()).containsExactly("A B C D", "A B I J", "A B C I", "A");
        page.doubleClick(page.find("[aria-label='Remove weighing 1']"));
        assertThat(weighings()).containsExactly("A B I J", "A B C I", "A");
        page.find("[aria-label='Remove weighing 1']").sendKeys(Keys.ENTER);
        page.keys(Keys.ENTER);
        assertThat(weighings()).containsExactly("A B C I", "A");
        page.doubleClick(page.control("Undo"));
        assertThat(weighings()).hasSize(4);

        page.press("Pouring");
        page.doubleClick(page.find("[aria-label='Remove vessel 2']"));
        assertThat(page.texts(".vessel-rows .remove")).hasSize(2);
    }

    @Test
    void askingTwiceWhatToWeighEntersNoResult() {
        open("");
        page.press("Start afresh");
        page.doubleClick(page.control("What should I weigh next?"));
        page.keys(Keys.ENTER, Keys.ENTER);
        assertThat(weighings()).isEmpty();
        assertThat(page.texts("[data-pan=left] .coin")).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {Browser.WIDE, Browser.NARROW})
    void noControlOfTheCoinsPageMoves(int width) {
        page.screen(width, 900, "light");
        open("");
        Object places = page.places(CONTROLS);
        Object tray = page.places("button.coin");
        for (Runnable step : List.<Runnable>of(
                this::putOnPans,
                () -> page.press("Right is heavier"),
                () -> page.press("They balance"),
                () -> page.click(".weighing"),
                () -> page.press("Use these weighings"),
                () -> page.press("Start afresh"),
                () -> page.press("What should I weigh next?"))) {
            step.run();
            assertThat(page.places(CONTROLS)).isEqualTo(places);
            assertThat(page.places("button.coin")).isEqualTo(tray);
        }
        for (String coins : List.of("1-100", "9-1")) {
            page.type("[name=coins]", coins);
            assertThat(page.places(CONTROLS)).isEqualTo(places);
        }
        page.screen(Browser.WIDE, 900, "light");
    }

    @Test
    void everyChangeIsUndoneAndRedoneEvenAfterAReload() {
        open("");
        Supplier<List<Object>> work = () -> List.of(
                weighings(),
                page.attribute(".balance", "aria-label"),
                page.value("coins"),
                page.value("fake"),
                page.value("typed"),
                page.text("h1"));
        List<List<Object>> states = new ArrayList<>(List.of(work.get()));
        for (Runnable step : List.<Runnable>of(
                () -> page.click("[aria-label='Remove weighing 3']"),
                () -> page.press("What should I weigh next?"),
                () -> page.press("Left is heavier"),
                () -> page.type("[name=coins]", "A-M"),
                () -> page.press("heavy"),
                () -> page.paste("[name=typed]", "A B up"),
                () -> page.press("Use these weighings"),
                () -> page.press("Start afresh"))) {
            step.run();
            states.add(work.get());
        }
        page.reload();
        for (int i = states.size() - 2; i >= 0; i--) {
            page.press("Undo");
            assertThat(work.get()).isEqualTo(states.get(i)).isNotEqualTo(states.get(i + 1));
        }
        assertThat(page.control("Undo").getDomAttribute("aria-disabled")).isEqualTo("true");
        page.press("Redo");
        assertThat(work.get()).isEqualTo(states.get(1));
        page.control("Redo").sendKeys(Keys.chord(Keys.CONTROL, "z"));
        page.settle();
        assertThat(work.get()).isEqualTo(states.get(0));
    }

    @Test
    void whatReplacesTheWorkInHandSaysSoAndCanBeTakenBack() {
        open("");
        page.paste("[name=typed]", "A L even");
        page.press("Add these weighings");
        page.paste("[name=typed]", "A B up");
        page.press("Use these weighings instead");
        assertThat(page.text(".tools .said"))
                .isEqualTo("These took the place of 4 weighings. Undo brings that work back.");

        page.press("Loans");
        apply("mine", 700);
        page.go("#/decisions/" + client.post(LOANS, application("logged", 640)).at("/id"));
        assertThat(page.text(".work .said")).startsWith("A variation replaces what is on the Loans page.");
        page.press("Try a variation");
        assertThat(page.value("id")).isEqualTo("logged");
        assertThat(page.text(".tools .said")).endsWith("Undo brings back what was here.");
        page.press("Undo");
        assertThat(page.value("id")).isEqualTo("mine");
    }

    @Test
    void aReloadKeepsTheTextBoxThePansAndFieldsThatAreRefused() {
        open("");
        page.paste("[name=typed]", "A B u");
        putOnPans();
        page.click(".weighing");
        page.press("Pouring");
        page.type("[name=split]", "half");
        page.press("Loans");
        page.typeOnly("[name=score]", "7oo");
        page.reload();
        assertThat(page.value("score")).isEqualTo("7oo");
        page.press("Pouring");
        assertThat(page.value("split")).isEqualTo("half");
        page.press("Coins");
        assertThat(page.value("typed")).isEqualTo("A B u");
        assertThat(page.attribute(".balance", "aria-label")).isEqualTo("A against K.");
    }

    @Test
    void anAnswerIsPlainlyStaleFromTheFirstKeystrokeAndRecordWaitsForTheNewOne() {
        int before = records();
        open("#/packs/loans");
        apply("stale", 700);
        holdTrials();
        page.typeOnly("[name=score]", "500");
        assertThat(page.texts(".stale .answer[inert] h1")).containsExactly("Concluded 1 Offer.");
        assertThat(page.driver.executeScript(
                        "return getComputedStyle(document.querySelector('.keeping .said'), '::before').content"))
                .asString()
                .contains("Out of date");
        page.control("Record").click();
        letGo();
        assertThat(page.text("h1")).isEqualTo("Concluded 1 Refusal.");
        assertThat(client.get("/v1/decisions").at("/decisions/0/headline")).isEqualTo("Concluded 1 Refusal.");

        page.typeOnly("[name=score]", "5");
        page.press("Record");
        assertThat(page.text(".keeping .error")).isEqualTo("Nothing was recorded: the problem is not decided.");
        assertThat(records()).isEqualTo(before + 1);
    }

    @Test
    void afterAnEditOrABadOneNoCoinKeepsItsOldMark() {
        open("");
        holdTrials();
        page.typeOnly("[name=coins]", "A-M");
        assertThat(page.texts(".coin.genuine, .coin.found")).isEmpty();
        letGo();
        assertThat(page.texts("button.coin.genuine")).hasSize(12);
        page.type("[name=coins]", "1-9");
        assertThat(page.errorAt("[name=coins]")).contains("Weighing 1 has the coin “A”");
        assertThat(page.texts(".coin.genuine, .coin.found, .step")).isEmpty();
        assertThat(page.text("h1")).isEqualTo("This problem is not decided.");
    }

    @Test
    void theClickThatEndsAnEditActsOnTheNewProblem() {
        open("");
        page.press("Start afresh");
        page.typeOnly("[name=coins]", "1-9");
        page.press("What should I weigh next?");
        assertThat(page.texts("[data-pan=left] .coin")).containsExactly("1", "2", "3");
    }

    @Test
    void backOrAReloadAndRecordAgainMakesNoSecondRecord() {
        int before = records();
        open("#/packs/loans");
        apply("once", 700);
        page.typeOnly("[name=subject]", "Zoë №1");
        page.press("Record");
        page.press("Open it in the log");
        assertThat(page.text(".stamp")).contains("about Zoë №1");
        page.back();
        page.press("Record");
        page.reload();
        page.press("Record");
        assertThat(page.text(".keeping .said")).startsWith("Recorded.");
        assertThat(records()).isEqualTo(before + 1);
        page.press("Start afresh");
        assertThat(page.value("subject")).isEmpty();
    }

    @Test
    void aVariationThatFailsLandsInNoOtherPack() {
        open("#/decisions/" + client.post(LOANS, application("lost", 640)).at("/id"));
        page.driver.executeScript("window.send = fetch; window.fetch = () => Promise.reject(new TypeError())");
        page.press("Try a variation");
        assertThat(page.text(".work .error")).contains("cannot be reached");
        page.driver.executeScript("window.fetch = send");
        page.press("Pouring");
        assertThat(page.text("h1")).isEqualTo("Solved in 7 moves.");
        page.press("Coins");
        assertThat(page.text("h1")).startsWith("K is the counterfeit");
    }

    @Test
    void aTrialIsNotRecordedOrSavedUnderOtherRulesButDecidedAgain() {
        int before = records();
        open("");
        // A page that is out of sight does not look for new rules by itself.
        page.driver.executeScript("Object.defineProperty(document, 'hidden', { value: true })");
        deploy("coins/mine.drl", Fixtures.COINS_HEADER);
        page.press("Save as HTML");
        assertThat(page.text(".keeping .error")).startsWith("The rules have changed since this was decided");
        page.click("button[data-coin=K]");
        assertThat(page.text(".question .error")).startsWith("The rules have changed");
        page.press("Record");
        assertThat(page.text(".keeping .error")).startsWith("Nothing was recorded: the rules");
        assertThat(page.text(".provenance")).contains("coins/mine.drl");
        assertThat(records()).isEqualTo(before);
    }

    @Test
    void thePansFollowAdviceThatChanges() {
        open("");
        page.press("Start afresh");
        page.press("What should I weigh next?");
        page.type("[name=genuine]", "A-F");

        assertThat(page.text(".answer"))
                .contains("Next, weigh " + String.join(" ", page.texts("[data-pan=left] .coin text")) + " against "
                        + String.join(" ", page.texts("[data-pan=right] .coin text")) + ".");
    }

    @Test
    void recordedGoesWhenTheSubjectChanges() {
        open("");
        page.type("[name=subject]", "Ann");
        page.press("Record");
        assertThat(page.text(".keeping .said")).startsWith("Recorded");

        page.type("[name=subject]", "Bob");

        assertThat(page.text(".keeping .said")).isEmpty();
    }
}
