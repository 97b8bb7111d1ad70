package dev.ponder.pouring;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.vessels;
import static dev.ponder.testing.Fixtures.withPouringRules;
import static dev.ponder.testing.Fixtures.withRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.check.Checker;
import dev.ponder.check.Verification;
import dev.ponder.check.Verification.Status;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.explain.Explanation;
import dev.ponder.limits.Limits;
import dev.ponder.testing.PouringOracle;
import dev.ponder.testing.Proofs;
import dev.ponder.testing.RandomProblems;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class VolumeAndReachTest {
    private static final Checker CHECKER = new Checker();

    private final Random random = new Random(6);

    @TempDir
    Path folder;

    @Test
    void theLeastVolumeIsTheOraclesInTheFewestMovesAndIsCertified() {
        for (int i = 0; i < 600; i++) {
            PouringProblem problem = RandomProblems.pouring(random);
            ObjectNode json = (ObjectNode) PONDER.decide(problem).decision().problem();
            Decision decision =
                    PONDER.decide("pouring", json.put("minimize", "volume").toString());

            assertThat(List.of(
                            decision.answer().path("volume").asInt(-1),
                            decision.answer().path("length").asInt(-1)))
                    .as("%s", json)
                    .isEqualTo(new PouringOracle(problem).leastVolume().orElse(List.of(-1, -1)));
            assertCertified(decision);
        }
    }

    @Test
    void whatIsReachableIsTheOraclesAndIsCertified() {
        for (int i = 0; i < 300; i++) {
            PouringProblem problem = RandomProblems.pouring(random);
            Set<List<Integer>> states = new PouringOracle(problem).distances().keySet();
            Decided<Exploration> decided = PONDER.explore(problem);

            assertThat(decided.answer().states()).isEqualTo(states.size());
            assertThat(List.copyOf(decided.answer().measurable().values()))
                    .isEqualTo(problem.vessels().stream()
                            .map(vessel -> states.stream()
                                    .map(state -> state.get(vessel.position()))
                                    .distinct()
                                    .sorted()
                                    .toList())
                            .toList());
            assertCertified(decided.decision());
        }
    }

    private static void assertCertified(Decision decision) {
        Proofs.assertWellFormed(decision);
        Verification word = CHECKER.verify(decision.toJson());
        assertThat(word.status()).as("%s: %s", decision.problem(), word).isEqualTo(Status.CERTIFIED);
    }

    @Test
    void aCustomMoveCostsWhatItPoursWhateverItsRuleSays() {
        Ponder ponder = withPouringRules(folder, """
                rule "Gulp" when $state : Amounts( total == 9 ) $a : Vessel( name == "A" )
                then insert( new Move( $state, $state.with( $a, 2 ) ) ); end""");
        PouringProblem.Builder problem =
                PouringProblem.builder().vessel(9, 9).vessel(2, 0).measure(2).leastVolume(true);
        assertThat(ponder.decide(problem.build())
                        .decision()
                        .answer()
                        .path("volume")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aPlanThatIsShortestButNotLeastIsRejectedAndSoIsAWrongList() {
        String dear = withPouringRules(
                        folder,
                        "rule \"No ones\" when $move : Move( cost == 1, after.toString() == \"6,0,1\" ) then insert( new Ban( $move ) ); end")
                .decide(vessels(7, 5, 1).measure(3).leastVolume(true).build())
                .decision()
                .toJson();
        assertThat(CHECKER.verify(dear).status()).isEqualTo(Status.TRACED);
        assertThat(CHECKER.verify(dear.replaceFirst("\"No ones\":\\d+,", "")).message())
                .contains("does not move the least", "volume of 6");

        String all = PONDER.explore(vessels(5, 2).build()).decision().toJson();
        assertThat(CHECKER.verify(all.replace("[3,5]", "[3,4,5]")).message()).contains("\"A\" are not exact");
        assertThat(List.of(
                        all.replaceFirst("\\[3,5]", "[5]"),
                        all.replace("\"states\":2", "\"states\":3"),
                        all.replaceFirst("\"states\":2", "\"states\":3")))
                .allMatch(altered -> CHECKER.verify(altered).status() == Status.REJECTED);
    }

    @Test
    void whatNoRuleCouldExcuseIsRejectedAndNotTraced() {
        String own = withRules(Path.of("examples/rules/level-pour"))
                .explore(vessels(6, 4, 2).build())
                .decision()
                .toJson();
        String plan = PONDER.decide(
                        vessels(7, 5, 1).measure(3).leastVolume(true).build())
                .decision()
                .toJson();
        assertThat(CHECKER.verify(own).status()).isEqualTo(Status.TRACED);
        assertThat(List.of(
                        own.replace("\"states\":13", "\"states\":1"),
                        own.replace("\"C\":[0,1,2]", "\"C\":[0,1,2,99]"),
                        plan.replace("\"cost\":1", "\"cost\":1.9"),
                        plan.replace("\"Solved\",\"length\":6", "\"Solved\",\"length\":6.5")))
                .allMatch(altered -> CHECKER.verify(altered).status() == Status.REJECTED);
    }

    @Test
    void aSearchOfEveryStateEndsAtNoGoalButDoesAtALimit() {
        PouringProblem problem = vessels(8, 5, 3).build();
        assertThat(withPouringRules(
                                folder, "rule \"Any\" when $state : Amounts() then insert( new Goal( $state ) ); end")
                        .explore(problem)
                        .answer()
                        .states())
                .isEqualTo(16);
        assertThatThrownBy(() ->
                        PONDER.withLimits(Limits.DEFAULT.withMaxStates(15)).explore(problem))
                .isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> withPouringRules(
                                folder,
                                "rule \"A search of every state shows what each vessel can measure\" enabled false when then end")
                        .explore(problem))
                .isInstanceOf(RuleFailureException.class);
    }

    @Test
    void whyNotGoesByVolumeWhenTheDecisionDid() {
        Decision least = PONDER.decide(
                        vessels(7, 5, 1).measure(3).leastVolume(true).build())
                .decision();
        assertThat(Explanation.whyNot(least, "3,4,0", PONDER).lead())
                .containsExactly("3,4,0 can be reached: the least volume for it is 7, in 3 moves.");
    }
}
