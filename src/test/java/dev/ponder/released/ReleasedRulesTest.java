package dev.ponder.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules folders and case files still load and pass, and the names that they use are still there. */
class ReleasedRulesTest {
    @ParameterizedTest
    @CsvSource({
        "by-name, coins",
        "embed, coins",
        "exported, coins",
        "exported, pouring",
        "level-pour, pouring",
        "pooled-tests, pools",
        "river-crossing, river",
        "trusted-coin, coins",
        "tutorial, coins",
        "tutorial, lift",
        "two-bucket, pouring",
        "vocabulary, coins",
        "vocabulary, pouring"
    })
    void itsCasesPass(String name, String pack) {
        Outcome tested = Outcome.of(
                "", "rules", "test", pack, "--rules", Released.rules(name).toString());

        assertThat(tested.exit()).as("%s", tested).isZero();
    }

    @Test
    void anOverlayStillReplacesAndTurnsOffByName() {
        Outcome listed =
                Outcome.of("", "rules", "list", "coins", "--format=json", "--rules=" + Released.rules("by-name"));

        assertThat(Fixtures.parse(listed.out()).get("off"))
                .isEqualTo(Fixtures.json(
                        "['A coin that sat out a tilt is genuine', 'Coins on a balanced scale are genuine']"));
    }

    @Test
    void everyShippedRuleKeepsItsName() {
        List<String> names = Outcome.of("", "rules", "list", "--format=json", "--rules=" + Released.rules("family"))
                .out()
                .lines()
                .map(Fixtures::parse)
                .flatMap(pack -> pack.get("rules").findValuesAsText("name").stream()
                        .map(rule -> pack.get("pack").asText() + ": " + rule))
                .toList();

        assertThat(names).containsAll(Released.lines("rule-names.txt"));
    }
}
