package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.app.server.Service;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The rules as they are and as they were, the notice of a refused change, and the token. */
@Tag("slow")
class RulesPagesTest extends Workbench {
    private static final String TRUSTED = "coins/trusted.drl";
    private static final String TYPO = "rule \"Typo\" when Coyn() then end";

    @Override
    void addPacks() throws IOException {
        addExample("lending/loans");
    }

    private static String trusted() throws IOException {
        return Files.readString(Path.of("examples/rules/trusted-coin", TRUSTED));
    }

    @Test
    void aLoggedDecisionShowsItsRulesAsTheyWereAndTheRulesPageShowsWhatIsLive() throws IOException {
        deploy(TRUSTED, trusted());
        open("");
        page.press("Add Trusted");
        page.type("[name=coin]", "L");
        page.photograph("coins-facts");
        page.type("[name=fakes]", "2");
        assertThat(page.errorAt("[name=fakes]")).contains("coins/trusted.drl is for exactly one false coin");
        page.type("[name=fakes]", "");
        page.press("Record");
        String address = page.attribute(".keeping a", "href");

        deploy(TRUSTED, trusted().replace("is trusted", "is <b>vouched</b> for"));
        deploy(TRUSTED, TYPO);
        page.go(address);
        assertThat(page.text(".work")).contains("The rules have changed since");
        page.click(
                ".steps li:nth-child(" + (page.texts(".step > code").indexOf("coins/trusted.drl:11") + 1) + ") .step");
        assertThat(page.text(".drl")).contains("is trusted").doesNotContain("vouched");
        page.photograph("decision");

        page.press("See why");
        assertThat(page.text(".refused")).contains("coins/trusted.drl:1: there is no type \"Coyn\"");
        assertThat(page.text(".provenance")).contains(client.get("/v1/packs").at("/packs/0/hash"));
        page.press("A trusted coin is genuine");
        assertThat(page.text("[open] .drl")).contains("<b>vouched</b>");
        assertThat(page.texts("main input, main textarea, main [contenteditable]"))
                .isEmpty();
        page.press("pouring");
        page.press("Whole file");
        assertThat(page.text(".file .drl")).contains("package ", "import ");
        page.press("loans");
        assertThat(page.texts(".grid tbody tr")).hasSize(14).endsWith("14 600 669 36 11.9");
        page.photograph("rules");
    }

    @Test
    void theNoticeComesAndGoesByItselfAndLiveSinceIsOfThosePacksOwnRules() throws IOException {
        eventually(() -> client.get("/v1/rule-sets").body().contains("loans"));
        String since = client.get("/v1/rule-sets")
                .json()
                .get("ruleSets")
                .valueStream()
                .filter(set -> set.get("pack").asText().equals("loans"))
                .findFirst()
                .orElseThrow()
                .at("/live/0/from")
                .asText()
                .substring(0, 19)
                .replace('T', ' ');
        deploy(TRUSTED, trusted() + "\n");
        String loaded = client.get("/v1/packs").at("/loaded");
        open("#/packs/loans");
        Object places = page.places("main :is(input, button)");
        deploy(TRUSTED, TYPO);
        eventually(() -> page.text("#notice").contains("refused"));
        assertThat(page.places("main :is(input, button)")).isEqualTo(places);
        deploy(TRUSTED, trusted() + "\n");
        eventually(() -> page.text("#notice").isEmpty());
        assertThat(client.get("/v1/packs").at("/loaded")).isEqualTo(loaded);

        page.go("#/rules/loans");
        assertThat(page.text(".provenance")).contains("live since " + since);
        deploy(TRUSTED, TYPO + "\n");
        eventually(() -> page.texts(".refused").size() == 1);
    }

    @Test
    void itAsksForTheTokenUntilItHasTheRightOne(@TempDir Path other) {
        try (Service guarded = Services.start(other, "s3cret", 2, 8)) {
            page.open(guarded.address() + "/");
            assertThat(page.complaints()).isEmpty();
            page.keys("wrong" + Keys.ENTER);
            eventually(() -> page.texts("dialog .error").size() == 1);
            page.photograph("token");
            page.keys("s3cret" + Keys.ENTER);
            assertThat(page.text("h1")).startsWith("K is the counterfeit");
            page.press("Log");
            assertThat(page.text("main")).contains("The log is empty");
            page.go("#/decisions/none");
            assertThat(page.text(".error")).contains("no record “none”");
        }
        page.press("Rules");
        assertThat(page.text(".error")).contains("cannot be reached");
        open("");
        assertThat(page.complaints()).allMatch(line -> line.matches(".*(net::ERR_|status of (401|503)).*"));
    }
}
