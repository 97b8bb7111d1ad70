package dev.ponder.app.cli;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.parse;
import static dev.ponder.testing.Fixtures.vessels;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandsTest {
    private static final String COINS = PONDER.decide(coins(SAMPLE)).decision().toJson() + "\n";
    private static final String PLAN =
            PONDER.decide(vessels(8, 5, 3).build()).decision().toJson() + "\n";
    private static final String FORGED =
            COINS.replace("\"status\":\"identified\",\"coin\":\"K\"", "\"status\":\"identified\",\"coin\":\"L\"");

    @TempDir
    Path folder;

    private static void assertVerifies(int exit, String words, String input, String... args) {
        Outcome outcome = Outcome.of(input, args);
        assertThat(String.join(
                        " ",
                        outcome.out().lines().map(line -> line.split(" ", 2)[0]).toList()))
                .isEqualTo(words);
        assertThat(outcome.exit()).isEqualTo(exit);
    }

    @Test
    void verifyPrintsAWordADecisionAndExitsWithTheGravest() {
        String traced =
                withCoinRules(folder, "rule \"A coin that sat out a tilt is genuine\" enabled false when then end")
                                .decide(coins(SAMPLE))
                                .decision()
                                .toJson()
                        + "\n";
        assertVerifies(0, "certified certified", COINS + PLAN, "verify");
        assertVerifies(4, "traced certified", traced + PLAN, "verify");
        assertVerifies(3, "traced unchecked", traced + PLAN, "verify", "--max-states", "3");
        assertVerifies(1, "traced rejected certified", traced + FORGED + PLAN, "verify");
        assertVerifies(2, "certified certified", COINS + "{\"error\":{}}\n" + PLAN, "verify");
        assertVerifies(2, "certified", COINS + PLAN.substring(0, 100), "verify");
        assertVerifies(2, "", SAMPLE, "verify");
        assertVerifies(2, "", "", "verify");
    }

    @Test
    void aDecisionReadsHoweverItWasSaved() {
        String pretty = parse(COINS).toPrettyString().replace("\n", "\r\n");
        assertVerifies(0, "certified", "\ufeff" + pretty, "verify");
        assertThat(Outcome.of(pretty.getBytes(UTF_16), "explain")).isEqualTo(Outcome.of(COINS, "explain"));
    }

    @Test
    void explainTellsWhatTheFlagToldAndNeedsNoRules() {
        Fixtures.write(folder, "pouring/broken.drl", "not DRL at all");
        assertThat(Outcome.of(PLAN, "explain", "--rules", folder.toString()))
                .isEqualTo(Outcome.of("", "pour", "8", "5", "3", "--explain"));
    }

    @Test
    void explainTellsNothingOfADecisionThatWasAltered() {
        for (String altered : List.of(
                FORGED,
                COINS.replace("\"from\":[1,3]", "\"from\":[99]"),
                COINS.replace("\"light\"", "\"heavy\""),
                COINS.replace("\"L\":\"genuine\"", "\"L\":\"light\""),
                PLAN.replace("\"status\":\"solved\"", "\"status\":\"impossible\""))) {
            for (String option :
                    List.of("--format=text", "--format=json", "--format=dot", "--format=html", "--why=step:1")) {
                Outcome explained = Outcome.of(altered, "explain", option);
                assertThat(explained.exit()).isEqualTo(1);
                assertThat(explained.out()).isEmpty();
                assertThat(explained.err())
                        .startsWith("ponder: standard input, line 1: the checker rejects this decision");
            }
        }
        assertThat(Outcome.of(FORGED + PLAN, "explain").out()).startsWith("Solved");
        assertThat(Outcome.of(PLAN, "explain", "--max-states", "2").out())
                .contains("The check of this answer was not finished");
    }

    @Test
    void explainInJsonHasTheLeadAndItsSteps() {
        JsonNode why = parse(
                Outcome.of(COINS, "explain", "--why", "L", "--format", "json").out());
        assertThat(why.at("/lead/0").asText()).isEqualTo("L is genuine.");
        assertThat(why.at("/steps/2")).isEqualTo(parse(COINS).at("/proof/6"));
    }

    @Test
    void severalDecisionsMakeOnePage() {
        String page = Outcome.of(COINS + PLAN, "explain", "--format", "html").out();
        assertThat(page)
                .containsOnlyOnce("<html")
                .endsWith("</html>\n")
                .contains("id=\"step-1\"", "id=\"decision-2-step-1\"");
    }

    @Test
    void aTraceHasEveryFiringInOrderWithLayersAndDeadEnds() throws IOException {
        Path file = folder.resolve("trace.jsonl");
        Outcome traced = Outcome.of("", "pour", "4", "1", "3", "--trace-file", file.toString());
        assertThat(traced).isEqualTo(Outcome.of("", "pour", "4", "1", "3"));

        List<JsonNode> events =
                Files.readAllLines(file).stream().map(Fixtures::parse).toList();
        List<JsonNode> firings = events.stream()
                .filter(event -> event.path("event").asText().equals("firing"))
                .toList();
        assertThat(events.stream()
                        .filter(event -> event.has("depth"))
                        .map(layer -> layer.path("states").asInt()))
                .containsExactly(1, 2, 3, 2);
        assertThat(firings)
                .anyMatch(firing -> firing.has("dead-end"))
                .allMatch(firing -> !firing.path("matched").isEmpty());
        for (int i = 0; i < firings.size(); i++) {
            assertThat(firings.get(i).path("number").asInt()).isEqualTo(i + 1);
        }
        // The firing limit counts by other means, so it shows that none is missing.
        assertThat(exitOfTracedPouring(firings.size())).isZero();
        assertThat(exitOfTracedPouring(firings.size() - 1)).isEqualTo(3);
    }

    private static int exitOfTracedPouring(int maxFirings) {
        return Outcome.of("", "pour", "4", "1", "3", "--trace", "--max-firings", "" + maxFirings)
                .exit();
    }

    @Test
    void aTraceGoesToStandardErrorAndSurvivesALimit() {
        Outcome outcome = Outcome.of(SAMPLE, "coins", "--trace", "--max-firings", "2");
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err())
                .contains(
                        "2. Coins on a balanced scale are genuine  coins/marks.drl:",
                        "matched   Weighing(number: 1,",
                        "inserted  GenuineCoins(coins: [A, B");
    }

    @Test
    void aTraceNeverOverwritesTheInput() throws IOException {
        Path input = Files.writeString(folder.resolve("weighings.txt"), SAMPLE);
        assertThat(Outcome.of("", "coins", input.toString(), "--trace-file", input.toString())
                        .exit())
                .isEqualTo(2);
        assertThat(Outcome.of("", "coins", "--trace", input.toString()).out()).startsWith("K is");
        assertThat(input).hasContent(SAMPLE);
    }
}
