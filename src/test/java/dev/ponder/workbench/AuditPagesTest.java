package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.app.server.Service;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The log, the rules and the token. */
@Tag("slow")
class AuditPagesTest extends Workbench {
    private void deploy(String drl) {
        double before = client.metric("ponder_reloads_total");
        Fixtures.write(rules, "coins/trusted.drl", drl);
        eventually(() -> client.metric("ponder_reloads_total") > before);
    }

    @Test
    void theLogIsFilteredAndPagedAndEachDecisionHasALink() {
        for (int i = 0; i < 24; i++) {
            client.post(Client.POURING, Client.halve(2 * i + 4, i + 1, i + 3));
        }
        client.post(Client.COINS, Client.TWELVE_COINS);
        open("#/log");
        assertThat(page.texts(".records a")).hasSize(20).first().asString().startsWith("K is");
        page.photograph("log");
        page.press("pouring");
        page.press("Filter");
        assertThat(page.texts(".records small")).hasSize(20).allMatch(kind -> kind.startsWith("pouring"));
        page.press("Older");
        assertThat(page.texts(".records a")).hasSize(4).endsWith("Solved in 3 moves.");
        page.click(".records li:last-child a");

        page.open(page.driver.getCurrentUrl());
        assertThat(page.text(".answer")).contains("Solved in 3 moves.", "of the log");
        assertThat(page.texts(".state.plan")).hasSize(4);
        assertThat(page.texts(".actions button")).containsExactly("Save as JSON", "Save as HTML");
        page.press("Try a variation");
        assertThat(page.value("capacity")).isEqualTo("4");

        open("#/log?rule=No+such+rule");
        assertThat(page.text("main")).contains("No decision matches.");
        open("#/decisions/none");
        assertThat(page.text(".error")).contains("no decision \"none\"");
        page.expectRefusals(404);
    }

    @Test
    void aLoggedDecisionShowsItsRulesAsTheyWereAndTheRulesPageShowsWhatIsLive() throws IOException {
        String drl = Files.readString(Path.of("examples/rules/trusted-coin/coins/trusted.drl"));
        deploy(drl);
        open("");
        page.type("[name=facts]", "[{\"type\": \"Trusted\", \"coin\": \"L\"}]", Keys.TAB);
        page.press("Record");
        eventually(() -> page.text("[role=status]").startsWith("Recorded."));

        deploy(drl.replace("is trusted", "is <b>vouched</b> for"));
        deploy("rule \"Typo\" when Coyn() then end");
        page.press("Open it in the log");
        assertThat(page.text(".answer")).contains("The rules have changed since");
        assertThat(page.text("#notice")).contains("refused");
        page.click(".steps li:nth-child(" + (page.texts(".step code").indexOf("coins/trusted.drl:11") + 1) + ") .step");
        assertThat(page.text(".drl")).contains("is trusted").doesNotContain("vouched");
        page.photograph("decision");

        page.press("See why");
        assertThat(page.text(".refused")).contains("coins/trusted.drl:1: there is no type \"Coyn\"");
        assertThat(page.text(".provenance")).contains(client.get("/v1/packs").at("/packs/0/hash"));
        page.press("A trusted coin is genuine");
        assertThat(page.text("[open] .drl")).contains("<b>vouched</b>");
        assertThat(page.texts("main input, main textarea, main [contenteditable]"))
                .isEmpty();
        page.photograph("rules");
        page.press("pouring");
        page.press("Whole file");
        assertThat(page.text(".file .drl")).contains("package ", "import ");
    }

    @Test
    void itAsksForTheTokenUntilItHasTheRightOne(@TempDir Path other) {
        try (Service guarded = Services.start(other, "s3cret", 2, 8)) {
            page.open(guarded.address() + "/");
            assertThat(page.complaints()).isEmpty();
            page.keys("wrong" + Keys.ENTER);
            eventually(() -> page.texts("dialog .error").size() == 1);
            page.photograph("token");
            page.expectRefusals(401);
            page.keys("s3cret" + Keys.ENTER);
            assertThat(page.text("h1")).startsWith("K is the counterfeit");
            page.press("Log");
            assertThat(page.text("main")).contains("The log is empty");
        }
        page.press("Rules");
        assertThat(page.text(".error")).contains("cannot be reached");
        assertThat(page.complaints()).allMatch(line -> line.contains("ERR_CONNECTION_REFUSED"));
    }
}
