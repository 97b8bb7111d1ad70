package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Nothing that a user has begun is lost, and nothing is recorded or saved but what the page shows. */
@Tag("slow")
class UnfinishedWorkPageTest extends Workbench {
    private int records() {
        return client.get("/v1/decisions").json().path("decisions").size();
    }

    @Test
    void theClickThatEndsAnEditActsOnTheNewProblem() {
        int before = records();
        open("#/packs/pouring");
        page.type("[name=split]", "1");
        page.press("Record");
        eventually(() -> records() == before + 1);
        assertThat(client.get("/v1/decisions").at("/decisions/0/headline")).isEqualTo("Solved in 0 moves.");

        open("");
        page.press("Start afresh");
        page.type("[name=coins]", "1-9");
        page.press("What should I weigh next?");
        eventually(() -> page.text("figcaption").equals("Weighing 1: what do the pans do?"));
        assertThat(page.texts("[data-pan=left] .coin")).containsExactly("1", "2", "3");
    }

    @Test
    void aDecisionIsNotRecordedOnceTheFormSaysOtherwise() {
        int before = records();
        open("");
        page.type("[name=coins]", "1-9", Keys.TAB);
        page.press("Record");
        assertThat(page.text(".proof .error")).startsWith("Nothing was recorded: the form has changed");

        open("#/packs/river");
        String crossing = Fixtures.quoted("{'facts': [{'type': 'Party', 'guards': 2, 'prisoners': 2, 'seats': 2}]}");
        page.type("[name=problem]", crossing);
        page.press("Decide");
        page.type("[name=problem]", crossing.replace('2', '3'));
        page.press("Record");
        eventually(() -> page.text(".proof .error").startsWith("Nothing was recorded"));
        assertThat(records()).isEqualTo(before);

        page.reload();
        assertThat(page.value("problem")).isEqualTo(crossing.replace('2', '3'));
    }

    @Test
    void aTrialIsNotSavedOrQuestionedUnderOtherRules() {
        open("");
        Fixtures.write(rules, "coins/mine.drl", Fixtures.COINS_HEADER);
        eventually(() -> client.metric("ponder_reloads_total") > 0);
        page.press("Save as HTML");
        eventually(() -> page.text(".proof .error").startsWith("The rules have changed since this was decided"));
        page.click("button[data-coin=K]");
        assertThat(page.text(".question .error")).startsWith("The rules have changed");
    }

    @Test
    void problemsOutlastAReload() {
        open("");
        page.type("[name=typed]", "coins: 1-100\n1-30 < 31-60");
        page.press("Use these weighings");
        page.press("Pouring");
        page.type("[name=split]", "1", Keys.ENTER);
        page.reload();
        assertThat(page.value("split")).isEqualTo("1");
        page.press("Coins");
        assertThat(page.value("coins")).isEqualTo("1-100");
        assertThat(page.texts(".weighing bdi")).containsExactly("1-30", "31-60");
    }

    @Test
    void aQuestionAboutAnEarlierWeighingSaysSo() {
        open("");
        page.click(".weighing");
        page.click("button[data-coin=I]");
        assertThat(page.text(".question h3")).isEqualTo("About I, after weighing 1");
    }
}
