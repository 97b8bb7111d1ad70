package dev.ponder.explain;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.vessels;
import static dev.ponder.testing.Fixtures.withPouringRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.coins.Weight;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.text.Words;
import dev.ponder.testing.CoinOracle;
import dev.ponder.testing.RandomProblems;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionsTest {
    private static final Pattern REASON =
            Pattern.compile("weighing (\\d+) would have (?:been )?(\\S+), but it (?:was )?(\\S+)\\.");
    private static final Decision K_LIGHT =
            Decision.fromJson(PONDER.decide(coins(SAMPLE)).decision().toJson());
    private static final Decision SEVEN_POURS =
            PONDER.decide(vessels(8, 5, 3).build()).decision();

    @Test
    void eachOfTheSamples23OtherPairsIsRefutedWithATrueReason() {
        assertThat(refuteAll(coins(SAMPLE))).isEqualTo(23);
    }

    @Test
    void everyReasonIsTrueOnRandomProblems() {
        Random random = new Random(23);
        int refuted = 0;
        for (int i = 0; i < 400; i++) {
            refuted += refuteAll(RandomProblems.coins(random));
        }
        assertThat(refuted).isGreaterThan(2_000);
    }

    private static int refuteAll(CoinProblem problem) {
        Decision decision = PONDER.decide(problem).decision();
        List<Candidate> standing = CoinOracle.candidates(problem, problem.weighings());
        int refuted = 0;
        for (String coin : problem.coins()) {
            for (Weight weight : Weight.values()) {
                Candidate pair = new Candidate(coin, weight);
                Explanation whyNot = Explanation.whyNot(decision, coin + ":" + Words.label(weight), PONDER);
                if (standing.contains(pair)) {
                    assertThat(whyNot.lead().get(0)).contains("still stands");
                } else {
                    assertTrueReason(whyNot, pair, problem);
                    refuted++;
                }
            }
        }
        return refuted;
    }

    private static void assertTrueReason(Explanation whyNot, Candidate pair, CoinProblem problem) {
        Step last = whyNot.steps().get(whyNot.steps().size() - 1);
        assertThat(whyNot.lead().get(1))
                .contains(last.rule().name(), last.rule().place());
        Matcher reason = REASON.matcher(whyNot.lead().get(0));
        if (!reason.find()) {
            assertThat(whyNot.lead().get(0))
                    .endsWith("the false coin is known to be " + Words.label(problem.fake()) + ".");
            assertThat(problem.fake().name()).isNotIn("EITHER", pair.weight().name());
            return;
        }
        Weighing weighing = problem.weighings().get(Integer.parseInt(reason.group(1)) - 1);
        Result would = CoinOracle.shown(weighing.left(), weighing.right(), pair);
        assertThat(reason.group(2)).isEqualTo(Words.label(would)).isNotEqualTo(reason.group(3));
        assertThat(reason.group(3)).isEqualTo(Words.label(weighing.result()));
        assertThat(last.text()).containsIgnoringCase("weighing " + weighing.number());
    }

    @Test
    void whyGivesOnlyWhatTheSubjectRestsOn() {
        assertThat(Explanation.why(K_LIGHT, "l").steps())
                .extracting(Step::type)
                .containsExactly("Coins", "Weighing", "GenuineCoins");
        assertThat(Explanation.why(K_LIGHT, "step:7").steps())
                .isEqualTo(Explanation.why(K_LIGHT, "L").steps());
        assertThat(Explanation.why(K_LIGHT, "K").steps()).isEqualTo(K_LIGHT.proof());
        assertThat(Explanation.why(K_LIGHT, "L:heavy").lead().get(0)).startsWith("L cannot be the heavy counterfeit");
        assertThat(Explanation.why(SEVEN_POURS, "3,2,3").steps())
                .extracting(Step::type)
                .containsExactly("Vessels", "Start", "Move", "Move");
    }

    @Test
    void whyTellsOfASuspect() {
        Decision open = PONDER.decide(coins("coins: A-D\nA B even")).decision();
        assertThat(Explanation.why(open, "C").toText())
                .isEqualTo("C may be the counterfeit coin, light or heavy: no step tells anything about it.\n");
        Decision known =
                PONDER.decide(coins("coins: A-D\nA B even", Fake.HEAVY)).decision();
        assertThat(Explanation.why(known, "C").lead())
                .containsExactly("C may be the counterfeit coin, and if it is, it is heavy.");
    }

    @Test
    void aCoinsNameWinsOverWhatItLooksLike() {
        CoinProblem odd = CoinProblem.builder()
                .coins("step:1", "a:light", "c")
                .weighing(List.of("step:1"), List.of("a:light"), Result.BALANCED)
                .build();
        Decision decision = PONDER.decide(odd).decision();
        assertThat(Explanation.why(decision, "step:1").lead()).containsExactly("step:1 is genuine.");
        assertThat(Explanation.whyNot(decision, "a:light:heavy").lead().get(0))
                .startsWith("a:light cannot be the heavy");
    }

    @Test
    void aQuestionAboutNothingIsBadInput() {
        for (String subject : List.of("Z", "K:gold", "step:0", "step:99999999999", "4,4,0", "")) {
            assertThatThrownBy(() -> Explanation.why(K_LIGHT, subject))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageMatching(".*(expected|did you mean).*");
        }
        for (String subject : List.of("K", "4,4", "2,3,3")) {
            assertThatThrownBy(() -> Explanation.why(SEVEN_POURS, subject))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("expected");
        }
    }

    @Test
    void whyNotSaysHowFarAmountsAreOrWhyTheyCannotBeReached() {
        assertThat(Explanation.whyNot(SEVEN_POURS, "2,3,3", PONDER).lead())
                .containsExactly("2,3,3 can be reached: it is 3 moves from the start.");
        assertThat(Explanation.whyNot(SEVEN_POURS, "8,0,0", PONDER).lead()).containsExactly("8,0,0 is the start.");
        assertThat(Explanation.whyNot(SEVEN_POURS, "3,3,2", PONDER).lead().get(0))
                .contains("cannot be reached", "16 states");
        assertThat(Explanation.whyNot(SEVEN_POURS, "0,8,0", PONDER).lead())
                .containsExactly("0,8,0 cannot be reached: B can hold only 5.");
        Decision even = PONDER.decide(vessels(8, 6, 2).build()).decision();
        assertThat(Explanation.whyNot(even, "5,3,0", PONDER).lead().get(0))
                .contains("cannot be reached", "multiple of 2");
    }

    @Test
    void aSearchNeedsTheRulesThatMadeTheDecisionAndNothingElseDoes(@TempDir Path folder) {
        Ponder custom = withPouringRules(folder, """
                rule "Ban" when $move : Move( cost == 3 ) then insert( new Ban( $move ) ); end
                rule "Enough" when Vessel( capacity == 9 ) $state : Amounts() then insert( new Goal( $state ) ); end""");
        Decision decision = custom.decide(vessels(8, 5, 3).measure(5).build()).decision();
        assertThat(Explanation.why(decision, "3,5,0").steps()).hasSize(3);
        assertThatThrownBy(() -> Explanation.whyNot(decision, "5,0,3", PONDER))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("--rules", "pouring/mine.drl");
        assertThat(Explanation.whyNot(decision, "5,0,3", custom).toText())
                .contains("cannot be reached", "fired in the search: \"Ban\" (");

        Decision cutShort = custom.decide(vessels(9, 5).measure(4).build()).decision();
        assertThatThrownBy(() -> Explanation.whyNot(cutShort, "4,5", custom)).isInstanceOf(RuleFailureException.class);
    }

    @Test
    void likeStepsAreGroupedButNeverAcrossWeighings() {
        // The coin's name and the weighing's number are the same in steps 4 and 5.
        String text = Explanation.of(PONDER.decide(coins("coins: 1-5\n1 3 even\n2 3 even\n4 3 even"))
                        .decision())
                .toText();
        assertThat(text).contains("Weighing 1 balanced, so 1 3 are genuine.", "Weighing 2 balanced, so 2 is genuine.");
    }
}
