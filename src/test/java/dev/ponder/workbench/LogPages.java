package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.app.server.CallersFile;
import dev.ponder.app.server.Service;
import dev.ponder.app.server.ServiceSettings;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.openqa.selenium.Keys;

/** The log's views, on some database, for callers with different roles. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class LogPages extends Workbench {
    private final Map<String, String> tokens = new HashMap<>();
    private final List<String> ids = new ArrayList<>();

    abstract String log() throws Exception;

    /** For the pictures, which only one database need leave. */
    void photograph(String name) {}

    @Override
    void addPacks() throws IOException {
        addExample("lending/loans");
        Fixtures.write(rules, "loans/pack.yaml", "semantics: ponder\nsubject: Application.id\n");
        Fixtures.write(rules, "loans/notes.drl", """
            package examples.lending;
            declare Noted id : String end
            rule "Note a top score" when Application( $id : id, score > 800 ) then insert( new Noted( $id ) ); end
            """);
    }

    @Override
    Service serve() throws Exception {
        CallersFile callers = new CallersFile(folder.resolve("callers.txt"));
        Map.of("shop", "decide", "audit", "read", "privacy", "erase", "analyst", "decide,read")
                .forEach((name, roles) -> tokens.put(name, callers.add(name, CallersFile.rolesIn(roles))));
        return Services.start(log(), null, List.of("loans"), new ServiceSettings.Trust(callers.path(), null), rules);
    }

    private Client.Answer post(String caller, String path, String body) {
        return client.post(path, body, "Authorization", "Bearer " + tokens.get(caller));
    }

    /** Records 1 to 45 are decisions, of which the third is erased. 46 failed, and 47 is the erasure. */
    @BeforeAll
    void fillTheLog() {
        for (int i = 1; i <= 45; i++) {
            ids.add(post(i % 9 == 0 ? "analyst" : "shop", LOANS, application("A-" + i, 560 + 6 * i))
                    .at("/id"));
        }
        assertThat(post("shop", LOANS + "?max-firings=1", application("A-46", 700))
                        .status())
                .isEqualTo(422);
        post("privacy", "/v1/erasures", "{\"subject\": \"A-3\", \"why\": \"Request 88\"}");
    }

    private void openAs(String caller, String view) {
        open(view);
        page.paste("[name=token]", tokens.get(caller));
        page.keys(Keys.ENTER);
    }

    private List<Integer> numbers() {
        return page.texts(".records .id").stream().map(Integer::valueOf).toList();
    }

    private void filter(String name, String value) {
        page.go("#/log");
        page.paste(".filters [name=" + name + "]", value);
        page.press("Filter");
    }

    @Test
    void eachRecordShowsItsSubjectCallerAndOutcomeAndThePagesTurnBothWays() {
        openAs("audit", "");
        assertThat(page.texts(".records li").get(2))
                .startsWith("45 Concluded 1 Offer.")
                .contains("Subject: A-45", "Caller: analyst");
        photograph("log");
        page.press("Older");
        page.press("Older");
        assertThat(numbers()).containsExactly(7, 6, 5, 4, 3, 2, 1);
        page.press("← Newer");
        assertThat(numbers()).hasSize(20).startsWith(27).endsWith(8);
        page.press("← Newer");
        assertThat(numbers()).hasSize(20).startsWith(47);
        assertThat(page.texts(".pages a")).containsExactly("Older →");
    }

    @Test
    void eachFilterFindsItsRecords() {
        openAs("audit", "#/log");
        filter("subject", " A-12 ");
        assertThat(numbers()).containsExactly(12);
        filter("caller", "analyst");
        assertThat(numbers()).containsExactly(45, 36, 27, 18, 9);
        filter("concluded", "Refusal");
        assertThat(numbers()).containsExactly(6, 5, 4, 2, 1);
        // This rule fired, but no proof rests on it.
        filter("fired", "Note a top score");
        assertThat(numbers()).containsExactly(45, 44, 43, 42, 41);
        filter("status", "failed");
        assertThat(numbers()).containsExactly(46);
        filter("until", "2001-01-01");
        assertThat(page.text("main")).contains("No record matches.");
        filter("since", "2001-01-01");
        assertThat(numbers()).hasSize(20);
        page.go("#/log?since=soon");
        assertThat(page.text(".error")).contains("since");
    }

    @Test
    void failedAndErasedRecordsAreShownAsSuch() {
        openAs("analyst", "#/log");
        assertThat(page.texts(".records .status.other")).containsExactly("erasure", "failed");
        page.press("Erased 1 record");
        assertThat(page.text("main")).contains("By privacy", "Why Request 88", "Numbers 3");
        photograph("log-erasure");
        page.back();
        page.press("Failed: ");
        assertThat(page.text("main")).contains("This attempt failed", "limit of 1 firing", "A-46");
        photograph("log-failed");
        page.press("Try a variation");
        assertThat(page.text(".answer tbody")).contains("A-46", "6.9");

        page.go("#/log?status=erased");
        page.press("This record has been erased.");
        assertThat(page.text("main"))
                .contains("Record 3", "Only its place in the chain is left")
                .doesNotContain("A-3", "shop");
        photograph("log-erased");
    }

    @Test
    void theReportIsAChartWhoseBarsLeadToTheirRecords() {
        openAs("audit", "#/log");
        page.press("Report");
        assertThat(page.text(".total")).startsWith("44 records.");
        assertThat(page.texts("[aria-label='By what was concluded'] li"))
                .containsExactly("Offer 39 (89%)", "Refusal 5 (11%)");
        assertThat((double) page.find(".bar").getRect().width
                        / page.find(".track").getRect().width)
                .isCloseTo(39 / 44.0, within(0.01));
        photograph("log-report");
        page.paste("[name=caller]", "analyst");
        page.press("Filter");
        page.press("Note a top score");
        assertThat(numbers()).containsExactly(45);
    }

    @Test
    void twoRecordsFromAnyPagesStandSideBySide() {
        openAs("audit", "#/log");
        page.click("[aria-label='Compare record 30']");
        page.press("Older");
        page.press("Older");
        page.click("[aria-label='Compare record 2']");
        page.press("Compare");
        assertThat(page.text("h1")).isEqualTo("Record 2 and record 30");
        assertThat(page.texts(".pair h3:first-of-type")).containsExactly("Concluded 1 Refusal.", "Concluded 1 Offer.");
        assertThat(page.texts("[aria-label='What differs'] tr:has(.badge) td"))
                .containsExactly("Application › Scorethe cause", "572", "740");
        photograph("log-compare");
    }

    @Test
    void aCallerSeesOnlyWhatItsRolesAllow() {
        openAs("shop", "");
        assertThat(page.texts("header nav a")).containsExactly("Loans");
        apply("unseen", 588);
        page.press("Why no Offer?");
        assertThat(page.text(".why-not")).contains("score >= 600", "Your token may not read the text of the rules.");
        for (String view :
                List.of("#/log", "#/log/report", "#/rules", "#/decisions/" + ids.get(0), "#/compare/" + ids.get(0))) {
            page.go(view);
            assertThat(page.text(".error")).as(view).endsWith("expected one with the role read.");
        }

        page.control("Sign out").click();
        page.driver.switchTo().alert().accept();
        eventually(() -> !page.texts("dialog[open]").isEmpty());
        assertThat(page.driver.executeScript("return sessionStorage.length")).isEqualTo(0L);
        page.paste("[name=token]", tokens.get("audit"));
        page.keys(Keys.ENTER);
        assertThat(page.texts("header nav a")).containsExactly("Log", "Rules");
        page.go("#/decisions/" + ids.get(0));
        page.press("Why no Offer?");
        assertThat(page.text(".would-take")).contains("566 → 600");
        assertThat(page.texts("main button")).doesNotContain("Try a variation", "Apply", "Record");
        page.go("#/packs/loans");
        assertThat(page.text(".error")).endsWith("expected one with the role decide.");
    }

    @Test
    void aTokenThatMayOnlyEraseIsToldSoAndCanSignOut() {
        openAs("privacy", "");
        assertThat(page.text(".error")).contains("role decide or read");
        assertThat(page.text("header")).isEqualTo("Ponder Sign out");
        assertThat(page.complaints()).isNotEmpty().allMatch(line -> line.contains("status of 403"));
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void afterTheRulesChangeARecordIsDecidedAgainAndEachRuleSetShowsWhenItWasLive() {
        openAs("analyst", "#/decisions/" + ids.get(0));
        photograph("log-decision");
        page.press("Decide this again");
        assertThat(page.text(".cause")).isEqualTo("The answer is the same.");

        Fixtures.write(rules, "loans/starter.drl", """
            package examples.lending;
            rule "A starter rate" when Application( $id : id, score < 600 ) then insert( new Rate( $id, new java.math.BigDecimal( "15" ) ) ); end
            """);
        String[] token = {"Authorization", "Bearer " + tokens.get("audit")};
        eventually(() -> client.get("/v1/rule-sets", token)
                .at("/ruleSets/1/hash")
                .equals(client.get("/v1/packs", token).at("/packs/0/hash")));
        page.back();
        assertThat(page.text(".work")).contains("The rules have changed since.");
        assertThat(page.text(".check")).startsWith("≈ Traced. The steps fit together, but");
        assertThat(page.text(".why-not")).contains("no longer live");
        page.press("Decide this again");
        assertThat(page.text(".cause"))
                .startsWith("The cause is the change in the rules, in the rule \"A starter rate\"");
        assertThat(page.texts(".pair h3:first-of-type")).containsExactly("Concluded 1 Refusal.", "Concluded 1 Offer.");
        assertThat(page.text("[aria-label='What differs']"))
                .contains("loans/starter.drl:2 added rule \"A starter rate\"");
        photograph("log-again");

        page.go("#/log/rule-sets");
        assertThat(page.texts(".chart li"))
                .satisfiesExactly(
                        now -> assertThat(now).contains("0 decisions", "and still live"),
                        then -> assertThat(then).contains("44 decisions", " until "));
        photograph("log-rule-sets");
        page.press("44 decisions");
        assertThat(numbers()).startsWith(46, 45);
        page.back();
        page.click(".chart li:last-child a");
        assertThat(page.text("main")).contains("are not live", "Score from").doesNotContain("starter");
    }
}
