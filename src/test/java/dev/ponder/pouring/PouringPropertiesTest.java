package dev.ponder.pouring;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.vessels;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Decided;
import dev.ponder.decision.Decision;
import dev.ponder.pouring.PouringAnswer.PlannedMove;
import dev.ponder.testing.PouringOracle;
import dev.ponder.testing.Proofs;
import dev.ponder.testing.RandomProblems;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PouringPropertiesTest {
    @Test
    void agreesWithBruteForce() {
        Random random = new Random(1495);
        Map<String, Integer> verdicts = new HashMap<>();
        for (int i = 0; i < 1_500; i++) {
            verdicts.merge(
                    decideAndCompare(RandomProblems.pouring(random))
                            .verdict()
                            .rule()
                            .name(),
                    1,
                    Integer::sum);
        }
        assertThat(verdicts).as("every way for a search to end").hasSize(6);
    }

    @Test
    void vesselsMayHaveNoCapacity() {
        assertThat(decideAndCompare(vessels(0, 0).build()).status()).isEqualTo("solved");
        assertThat(decideAndCompare(vessels(0, 0).tap(true).measure(1).build()).status())
                .isEqualTo("impossible");
        assertThat(decideAndCompare(vessels(4, 0, 2).build())
                        .answer()
                        .path("length")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void aStartThatMeetsTheGoalTakesNoMove() {
        assertThat(PONDER.decide(vessels(5, 3).measure(5).build()).answer())
                .isEqualTo(new PouringAnswer.Solved(List.of()));
    }

    @Test
    void aLayerTooWideForOneSliceIsStillOneLayer() {
        Decision decision =
                decideAndCompare(vessels(24, 5, 7, 9, 11).amounts(1, 1, 7, 9, 6).build());
        assertThat(decision.verdict()
                        .fact()
                        .at("/search/layers")
                        .valueStream()
                        .mapToInt(JsonNode::asInt)
                        .max()
                        .orElseThrow())
                .isGreaterThan(256);
    }

    @Test
    void volumesAddUpPastTheRangeOfAnInt() {
        PouringProblem.Builder problem = PouringProblem.builder().tap(true);
        for (int i = 0; i < 3; i++) {
            problem.vessel(1_000_000_000, 0);
        }
        PouringAnswer answer = PONDER.decide(problem.amounts(1_000_000_000, 1_000_000_000, 1_000_000_000)
                        .build())
                .answer();
        assertThat(((PouringAnswer.Solved) answer).volume()).isEqualTo(3_000_000_000L);
    }

    @Test
    void aVeryLongPlanHasAProof() {
        assertThat(Proofs.stepsOfType(
                        PONDER.decide(vessels(20_000, 1, 19_999).build()).decision(), "Move"))
                .hasSize(19_999);
    }

    private static Decision decideAndCompare(PouringProblem problem) {
        Decided<PouringAnswer> decided = PONDER.decide(problem);
        Decision decision = decided.decision();
        String context = decision.problem().toString();
        PouringOracle oracle = new PouringOracle(problem);
        OptionalInt shortest = oracle.shortest();
        Proofs.assertWellFormed(decision);
        assertThat(decision.status()).as(context).isEqualTo(shortest.isPresent() ? "solved" : "impossible");

        if (decided.answer() instanceof PouringAnswer.Solved plan) {
            assertThat(plan.length()).as(context).isEqualTo(shortest.getAsInt());
            assertThat(oracle.meetsGoal(replay(plan, problem, oracle)))
                    .as(context)
                    .isTrue();
            assertThat(Proofs.stepsOfType(decision, "Move")).hasSize(plan.length());
        }
        List<Integer> distances = List.copyOf(oracle.distances().values());
        JsonNode layers = decision.verdict().fact().at("/search/layers");
        for (int depth = 0; depth < layers.size(); depth++) {
            assertThat(layers.get(depth).asInt()).as(context).isEqualTo(Collections.frequency(distances, depth));
        }
        if (decision.verdict().type().equals("Exhausted")) {
            assertThat(decision.verdict().fact().at("/search/states").asInt()).isEqualTo(distances.size());
        }
        return decision;
    }

    private static List<Integer> replay(PouringAnswer.Solved plan, PouringProblem problem, PouringOracle oracle) {
        List<Integer> state = problem.start().list();
        for (PlannedMove move : plan.moves()) {
            int from = position(move.from());
            int to = position(move.to());
            List<Integer> next = oracle.after(state, from, to);
            int changed = Math.max(from, to);
            assertThat(move.amounts()).isEqualTo(next).isNotEqualTo(state);
            assertThat(move.volume()).isEqualTo(Math.abs(next.get(changed) - state.get(changed)));
            state = next;
        }
        return state;
    }

    private static int position(Optional<String> vessel) {
        return vessel.map(name -> name.charAt(0) - 'A').orElse(PouringOracle.OUTSIDE);
    }
}
