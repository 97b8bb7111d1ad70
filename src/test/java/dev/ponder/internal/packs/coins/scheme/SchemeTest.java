package dev.ponder.internal.packs.coins.scheme;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.lines;
import static dev.ponder.testing.Fixtures.quoted;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.coins.Candidate;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.io.Lines;
import dev.ponder.testing.CoinOracle;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Messy;
import dev.ponder.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class SchemeTest {
    private static SchemeCheck check(Lines input) {
        return new SchemeCheck(Scheme.read(input, null, Fake.EITHER), Fixtures.core(PONDER));
    }

    private static List<Result> shown(Scheme scheme, Candidate truth) {
        return scheme.plan().weighings().stream()
                .map(each -> CoinOracle.shown(each.left(), each.right(), truth))
                .toList();
    }

    @Test
    void everyDesignUpTo121PassesTheCheckWithTheLeastWeighings() {
        IntStream.rangeClosed(3, 121).parallel().forEach(coins -> {
            Scheme scheme = Designer.design(coins);
            SchemeCheck check = new SchemeCheck(scheme, Fixtures.core(PONDER));
            assertThat(scheme.plan().coins()).hasSize(coins);
            assertThat(scheme.plan().weighings())
                    .hasSize(coins <= 3 ? 2 : coins <= 12 ? 3 : coins <= 39 ? 4 : coins <= 120 ? 5 : 6);
            assertThat(check.passed()).isTrue();
            assertThat(check.table())
                    .hasSize(2 * coins)
                    .allSatisfy(
                            (results, truth) -> assertThat(shown(scheme, truth)).isEqualTo(results));
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {361, 362, 363, 364, 1_090, 1_091, 1_092})
    void theLargestDesignsTellEveryCaseApart(int coins) {
        Scheme scheme = Designer.design(coins);
        assertThat(scheme.plan().weighings()).hasSize(coins <= 363 ? 6 : 7);
        assertThat(scheme.cases().stream().map(truth -> shown(scheme, truth)).distinct())
                .hasSize(2 * coins);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json"})
    void whatDesignPrintsCheckReads(String format) {
        assertThat(Outcome.of(
                        Outcome.of("", "scheme", "design", "38", "--format", format)
                                .out(),
                        "scheme",
                        "check"))
                .isEqualTo(
                        new Outcome(0, "The scheme works: 4 weighings can tell apart all 76 cases of 38 coins.\n", ""));
    }

    @Test
    void aSchemeThatFailsShowsTwoCasesThatLookTheSame() {
        assertThat(Outcome.of("A B\nA C\n", "scheme", "check", "--coins", "A-D"))
                .isEqualTo(new Outcome(
                        1,
                        "The scheme fails: D light and D heavy look the same.\nBoth give: balanced, balanced.\n",
                        ""));
        assertThat(check(lines("coins: A-C\nA B")).toJson()).isEqualTo(json("""
                {'status':'fails','cases':6,'alike':[{'coin':'A','weight':'light'},{'coin':'B','weight':'heavy'}],'results':['right-heavy']}"""));
        assertThat(Outcome.of("A B\n", "scheme", "check", "--coins", "A-C", "--fake", "light")
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @EnumSource(Messy.class)
    void aMessyFileReadsAsTheCleanOne(Messy mess) {
        for (String text : List.of("coins: 1-3\n1 vs 2\n1 3 # again\n", "coins: A-C\nright;left\nA;B\nA;C\n")) {
            assertThat(check(mess.lines(text)).table()).hasSize(6);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A B / A C up                                                | 2 | has a result
            A B / AB C                                                  | 2 | equally many
            left,right / #N/A,B                                         | 2 | "#N/A"
            A B C D                                                     | 1 | is not two pans
            { / 'weighings': [{'left':['A'],'right':['B'],'result':'up'}]} | 2 | unknown field "result"
            {'coins':['A']}                                             | 1 | weighings is missing
            {'weighings':[]} / {'weighings':[]}                         | 2 | more after the scheme
            """)
    void badInputIsPlaced(String text, int line, String cause) {
        assertThatThrownBy(() -> check(lines(quoted(text).replace(" / ", "\n"))))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("input, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void tooFewCoinsAreBadInputAndTooManyALimit() {
        assertThat(Outcome.of("", "scheme", "design", "2").exit()).isEqualTo(2);
        assertThat(Outcome.of("", "scheme", "design", "1093").exit()).isEqualTo(3);
    }

    @Test
    void theRulesDoTheCheckingAndTheirWeaknessIsNotBlamedOnTheScheme(@TempDir Path folder) {
        var weak = withCoinRules(folder, "rule \"A coin that went both ways is genuine\" enabled false when then end");
        assertThatThrownBy(() -> new Design(12, Fixtures.core(weak)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContaining("the rules leave");
    }
}
