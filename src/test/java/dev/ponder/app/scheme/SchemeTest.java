package dev.ponder.app.scheme;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.lines;
import static dev.ponder.testing.Fixtures.quoted;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.fakes.FakesAnswer.Candidate;
import dev.ponder.fakes.FakesProblem;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.json.Json;
import dev.ponder.testing.FakesOracle;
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
        return new SchemeCheck(Scheme.read(input, null, Fake.EITHER, any -> Json.object()), Fixtures.core(PONDER));
    }

    private static List<Result> shown(Scheme scheme, Candidate truth) {
        return scheme.plan().weighings().stream()
                .map(each -> FakesOracle.shown(each.left(), each.right(), truth))
                .toList();
    }

    @Test
    void everyDesignUpTo121PassesTheCheckWithTheLeastWeighings() {
        IntStream.rangeClosed(3, 121).parallel().forEach(coins -> {
            Scheme scheme = Designer.design(coins, Fake.EITHER);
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
        Scheme scheme = Designer.design(coins, Fake.EITHER);
        assertThat(scheme.plan().weighings()).hasSize(coins <= 363 ? 6 : 7);
        assertThat(
                        FakesOracle.candidates(FakesProblem.of(CoinProblem.builder()
                                        .coins(scheme.plan().coins())
                                        .build()))
                                .stream()
                                .map(truth -> shown(scheme, truth))
                                .distinct())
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
        assertThatThrownBy(() -> new Design(12, Fake.EITHER, Fixtures.core(weak)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContaining("the rules leave");
    }

    @ParameterizedTest
    @EnumSource(names = {"LIGHT", "HEAVY"})
    void withTheWeightKnownADesignTakesAWeighingForEachFactorOfThree(Fake known) {
        for (int coins = 2; coins <= 83; coins++) {
            Scheme scheme = Designer.design(coins, known);

            assertThat(scheme.plan().weighings())
                    .hasSize(coins <= 3 ? 1 : coins <= 9 ? 2 : coins <= 27 ? 3 : coins <= 81 ? 4 : 5);
            assertThat(new SchemeCheck(scheme, Fixtures.core(PONDER)).table())
                    .hasSize(coins)
                    .allSatisfy(
                            (results, truth) -> assertThat(shown(scheme, truth)).isEqualTo(results));
        }
        String json = Outcome.of("", "scheme", "design", "27", "--fake", known.name(), "--format", "json")
                .out();
        assertThat(Outcome.of(json, "scheme", "check").out())
                .isEqualTo("The scheme works: 3 weighings can tell apart all 27 cases of 27 coins.\n");
    }

    @Test
    void aSchemeForALyingScaleIsTriedWithEveryLie() {
        String three = "123 789\n147 369\n168 249\n";

        assertThat(Outcome.of(
                        three + "159 348\n", "scheme", "check", "--coins", "1-9", "--fake", "heavy", "--lies", "1"))
                .isEqualTo(new Outcome(
                        0,
                        "The scheme works: 4 weighings can tell apart all 9 cases of 9 coins, with up to 1 wrong result.\n",
                        ""));
        Outcome repeated =
                Outcome.of(three + "123 789\n", "scheme", "check", "--coins", "1-9", "--fake", "heavy", "--lies", "1");
        assertThat(repeated.exit()).isEqualTo(1);
        assertThat(repeated.out())
                .startsWith("The scheme fails: 1 heavy (with weighing 2 wrong) and ")
                .contains("(with weighing 3 wrong) look the same.");
    }

    @Test
    void aCoinThatIsNeverWeighedCanBeNamedButNotToldFromNone() {
        String scheme = "coins: A-D\nA B\nA C\n";

        assertThat(Outcome.of(scheme, "scheme", "check", "--name-only").out())
                .isEqualTo("The scheme works: 2 weighings can name what is false in all 8 cases of 4 coins.\n");
        assertThat(Outcome.of(scheme, "scheme", "check", "--genuine", "d", "--fakes", "0-1")
                        .exit())
                .isZero();
        assertThat(Outcome.of(scheme, "scheme", "check", "--fakes", "0-1").out())
                .startsWith("The scheme fails: no false coin and D light look the same.");
    }
}
