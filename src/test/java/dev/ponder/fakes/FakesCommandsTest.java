package dev.ponder.fakes;

import static dev.ponder.testing.Fixtures.PONDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.explain.Explanation;
import dev.ponder.testing.FakesOracle;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pack through the command line, with a user's rules, and beside a user's own pack of its name. */
@Tag("slow")
class FakesCommandsTest {
    private static final String SEVEN = "coins: A-G\nABC DEF even\nA B down\nD E even\n";

    private static Outcome coins(String typed, String options) {
        return Outcome.of(typed, ("coins " + options).split(" "));
    }

    private static String ask(String saved, String option, String subject) {
        return Outcome.of(saved, "explain", option, subject).out();
    }

    @ParameterizedTest
    @ValueSource(strings = {"C and F", "C,F", "f, c", "CF", "C+F:heavy", "C F heavy", "C and F?"})
    void whyNotNamesTheWeighingThatWouldHaveDiffered(String subject) {
        assertThat(ask(coins(SEVEN, "--fakes 2 --fake heavy --format json").out(), "--why-not", subject))
                .startsWith(
                        "C and F heavy is ruled out: weighing 2 would have balanced, but it was right-heavy.\nThe rule ");
    }

    @Test
    void otherQuestionsHaveTheirOwnAnswers() {
        String saved =
                coins(SEVEN, "--fakes 2 --fake heavy --genuine g --format json").out();

        assertThat(ask(saved, "--why-not", "B,F"))
                .isEqualTo("B and F heavy still stands: nothing rules it out, and it is the answer.\n");
        assertThat(ask(saved, "--why-not", "D"))
                .startsWith("D heavy is ruled out: no choice of the other false coins agrees with weighings 2 and 3.");
        assertThat(ask(saved, "--why-not", "B,G")).startsWith("B and G heavy is ruled out: G is known to be genuine.");
        assertThat(ask(saved, "--why-not", "B,F:light"))
                .startsWith("B and F light is ruled out: a false coin is known to be heavy.");
        assertThat(ask(saved, "--why-not", "none")).startsWith("That cannot be: exactly 2 of the coins are false.");
        assertThat(ask(saved, "--why", "B"))
                .isEqualTo(Outcome.of(saved, "explain").out());
        assertThat(Outcome.of(saved, "explain", "--why-not", "B,Q").err()).contains("there is no coin \"Q\"");
    }

    @Test
    void aLieIsNamedInTheAnswerAndOnThePage() {
        String typed = "coins: A-C\nA B up\nA B even\nA C up\n";

        assertThat(coins(typed, "--lies 1 --fake heavy").out())
                .isEqualTo("A is the counterfeit coin and it is heavy. Weighing 2 is wrong.\n");
        assertThat(coins(typed, "--lies 1 --fake heavy --format html").out())
                .containsOnlyOnce("(wrong)")
                .contains("<b>Weighing 2</b>: balanced <strong>(wrong)");
        assertThat(ask(coins(typed, "--lies 1 --fake heavy --format json").out(), "--why-not", "C"))
                .contains("weighing 1 would", "weighing 3 would", "at most 1 result may be wrong");
    }

    @Test
    void aGuidedSearchFindsTwoCoins() {
        assertThat(coins("=\n>\n", "--coins A-C --fakes 2 --fake light --interactive")
                        .out())
                .startsWith("Weighing 1: weigh A against B. This is the last.")
                .contains("  false: A B\n  genuine: C\n\nA and B are the counterfeit coins and they are light.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--fakes two|2|--fakes is \"two\"",
                "--fakes 2-1|2|the lower number first",
                "--fakes 13|2|expected from 0 to 12",
                "--lies -1|2|--lies is",
                "--genuine S|2|a spare coin goes in --coins too",
                "--lies 6|3|the number of lies is 6, over the limit of 5",
                "--coins 1-501 --fakes 2|3|the number of candidates is 250,500, over the limit of 250,000",
                "--coins 1-100000 --fakes 50000|3|the number of candidates is over the limit",
                "--coins 1-200 --fakes 2 --lies 1|3|with a lying scale, the number of candidates is 39,800",
                "--coins 1-5000 --fakes 4999|3|candidates times false coins"
            })
    void whatCannotBeIsRefusedWithItsCause(String options, int exit, String cause) {
        Outcome refused = coins("", options);

        assertThat(refused.exit()).isEqualTo(exit);
        assertThat(refused.err()).contains(cause);
    }

    @Test
    void coinsThatWereOnlyAssumedAreNeverAccused() {
        assertThat(coins("A B up", "--fakes 2").err())
                .contains("a coin that was never weighed may be false", "--coins");
        assertThatThrownBy(() -> PONDER.decide("coins", "{\"lies\": 1}"))
                .hasMessageContaining("expected the pack fakes");
    }

    @Test
    void besideAUsersRuleTheRefereeAgreesWithEveryShippedOne() {
        Ponder ponder = Ponder.builder()
                .rules(Map.of("fakes/mine.drl", Fixtures.COINS_HEADER + """
                declare Sealed @given coin : String end
                rule "Sealed" when Sealed( $coin : coin ) then insert( new Genuine( $coin ) ); end
                """))
                .lazily()
                .build();
        Random random = new Random(1);
        for (int i = 0; i < 150; i++) {
            FakesProblem plain = FakesPropertiesTest.problem(random).withGenuine(List.of());
            FakesProblem sealed = plain.withCoins(plain.coins().toBuilder()
                    .fact("Sealed", Map.of("coin", "1"))
                    .build());
            Decided<FakesAnswer> decided =
                    i % 5 == 0 && plain.lies() == 0 && plain.max() < 3 ? ponder.advise(sealed) : ponder.decide(sealed);

            assertThat(decided.answer().candidates())
                    .containsExactlyInAnyOrderElementsOf(FakesOracle.candidates(plain.withGenuine(List.of("1"))));
            assertThat(ponder.verify(decided.decision()).message())
                    .as("%s", decided.decision().problem())
                    .endsWith("the referee agrees");
        }
    }

    @Test
    void anUnsoundRuleIsShownUp(@TempDir Path rules) {
        Fixtures.write(rules, "fakes/rash.drl", Fixtures.COINS_HEADER + """
                rule "Level pans are true" when Coin( $coin : name ) Weighing( balanced, onScale contains $coin ) then insert( new Genuine( $coin ) ); end
                """);

        assertThat(Outcome.of("", "rules", "check", "--rules", rules.toString()).out())
                .startsWith("fakes: the rule \"Level pans are true\" (fakes/rash.drl:2) is unsound.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fakes", "weighings", "coins"})
    void aWholePackHidesAShippedOneOfItsName(String name, @TempDir Path rules) {
        Fixtures.write(rules, name + "/mine.drl", """
                package mine;
                declare Note @given serial : String end
                declare Forged @answer serial : String end
                rule "Zeros" when Note( $serial : serial == "000" ) then insert( new Forged( $serial ) ); end
                """);
        Fixtures.write(
                rules,
                name + "/cases/mine.yaml",
                "- {name: Zeros, problem: {facts: [{type: Note, serial: '000'}]}, expect: {facts: [{type: Forged}]}}\n");
        Ponder ponder = Fixtures.withRules(rules);

        Decision decision = ponder.decide(name, "{\"facts\": [{\"type\": \"Note\", \"serial\": \"000\"}]}");

        assertThat(decision.rules().off()).isEmpty();
        assertThat(Explanation.of(decision).lead()).contains("  Forged(serial: 000)");
        assertThat(ponder.verify(decision).status()).isEqualTo(Verification.Status.CERTIFIED);
        assertThat(Outcome.of("", "rules", "test", name, "--rules", rules.toString())
                        .out())
                .startsWith(name + ": 1 case, 1 passed.");
        assertThat(ponder.rules(name.equals("coins") ? "fakes" : "coins").isShipped())
                .isTrue();
        assertThat(coins("A B up", "--rules " + rules + " --fakes 1")
                        .err()
                        .contains("your own pack \"fakes\" hides the shipped one"))
                .isEqualTo(name.equals("fakes"));
    }
}
