package dev.ponder;

import static dev.ponder.testing.Fixtures.vessels;
import static dev.ponder.testing.Fixtures.withRules;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.check.Checker;
import dev.ponder.check.Verification.Status;
import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinProblem;
import dev.ponder.decision.Decision;
import dev.ponder.internal.json.Json;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.testing.CoinOracle;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.PouringOracle;
import dev.ponder.testing.RandomProblems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each example in {@code examples/rules}, against its own cases and against an oracle. */
@Tag("slow")
class ExamplesTest {
    private final Random random = new Random(4);

    private static Ponder example(String name) {
        return withRules(Path.of("examples/rules", name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"level-pour", "two-bucket", "trusted-coin", "river-crossing", "pooled-tests"})
    void itsCasesPassAndFireEveryRuleAndItHasNoMistake(String name) {
        Outcome outcome = Outcome.of("", "rules", "test", "--rules", "examples/rules/" + name);
        assertThat(outcome.exit()).as(outcome.toString()).isZero();
        assertThat(outcome.out()).contains(" passed").doesNotContain("never fired");
        assertThat(Fixtures.core(example(name)).catalog().touched())
                .singleElement()
                .satisfies(pack -> assertThat(pack.mistakes()).isEmpty());
    }

    @Test
    void levelPour() {
        Ponder ponder = example("level-pour");
        assertThat(ponder.decide(vessels(6, 4, 2).build())
                        .decision()
                        .answer()
                        .path("length")
                        .asInt())
                .isEqualTo(1);
        for (int i = 0; i < 300; i++) {
            PouringProblem problem = RandomProblems.pouring(random);
            assertPlan(ponder.decide(problem).decision(), problem, state -> {
                List<List<Integer>> next = shippedMoves(problem, state);
                for (int a = 0; a < state.size(); a++) {
                    for (int b = 0; b < a; b++) {
                        int sum = state.get(a) + state.get(b);
                        if (sum % 2 == 0
                                && sum / 2
                                        <= Math.min(
                                                problem.vessels().get(a).capacity(),
                                                problem.vessels().get(b).capacity())) {
                            List<Integer> level = new ArrayList<>(state);
                            level.set(a, sum / 2);
                            level.set(b, sum / 2);
                            next.add(level);
                        }
                    }
                }
                return next;
            });
        }
    }

    @Test
    void twoBucket() {
        Ponder ponder = example("two-bucket");
        for (int i = 0; i < 300; i++) {
            int second = 1 + random.nextInt(15);
            PouringProblem problem = vessels(1 + random.nextInt(15), second)
                    .tap(true)
                    .drain(true)
                    .measure(1 + random.nextInt(12))
                    .build();
            assertPlan(
                    ponder.decide(problem).decision(),
                    problem,
                    state -> shippedMoves(problem, state).stream()
                            .filter(next -> !next.equals(List.of(0, second)))
                            .toList());
        }
    }

    @Test
    void trustedCoin() {
        Ponder ponder = example("trusted-coin");
        for (int i = 0; i < 300; i++) {
            CoinProblem plain = RandomProblems.coins(random);
            CoinProblem.Builder problem =
                    CoinProblem.builder().coins(plain.coins()).fake(plain.fake());
            plain.weighings().forEach(each -> problem.weighing(each.left(), each.right(), each.result()));
            List<String> trusted = plain.coins().stream()
                    .filter(coin -> random.nextInt(4) == 0)
                    .toList();
            trusted.forEach(coin -> problem.fact("Trusted", Map.of("coin", coin)));

            var decided = ponder.decide(problem.build());
            List<Candidate> left = CoinOracle.candidates(plain, plain.weighings()).stream()
                    .filter(candidate -> !trusted.contains(candidate.coin()))
                    .toList();
            assertThat(decided.answer().candidates()).isEqualTo(left);
            assertThat(ponder.verify(decided.decision()).status()).isEqualTo(Status.CERTIFIED);
        }
    }

    @Test
    void riverCrossing() {
        Ponder ponder = example("river-crossing");
        for (int i = 0; i < 200; i++) {
            int guards = random.nextInt(8);
            int prisoners = random.nextInt(guards + 2);
            int seats = random.nextInt(5);
            Decision decision = ponder.decide(
                    "river",
                    "{\"facts\":["
                            + Json.fact("Party", Map.of("guards", guards, "prisoners", prisoners, "seats", seats))
                            + "]}");
            assertShortest(
                    decision,
                    List.of(guards, prisoners, 1),
                    move -> List.of(
                            move.at("/state/guards").asInt(),
                            move.at("/state/prisoners").asInt(),
                            move.at("/state/boat").asBoolean() ? 1 : 0),
                    near -> {
                        List<List<Integer>> next = new ArrayList<>();
                        for (int g = 0; g <= guards; g++) {
                            for (int p = 0; p <= prisoners; p++) {
                                int way = near.get(2) == 1 ? 1 : -1;
                                int rowingGuards = way * (near.get(0) - g);
                                int rowing = rowingGuards + way * (near.get(1) - p);
                                boolean safe = (g == 0 || g >= p) && (g == guards || guards - g >= prisoners - p);
                                if (safe
                                        && rowingGuards >= 0
                                        && rowing >= Math.max(1, rowingGuards)
                                        && rowing <= seats) {
                                    next.add(List.of(g, p, 1 - near.get(2)));
                                }
                            }
                        }
                        return next;
                    },
                    near -> near.get(0) + near.get(1) == 0);
        }
    }

    @Test
    void pooledTests() {
        Ponder ponder = example("pooled-tests");
        for (int i = 0; i < 300; i++) {
            ObjectNode problem = Json.object();
            ArrayNode facts = problem.putArray("facts");
            Map<String, String> expected = new TreeMap<>();
            List<List<String>> positive = new ArrayList<>();
            for (int pool = random.nextInt(7); pool > 0; pool--) {
                List<String> samples = random.ints(random.nextInt(5), 1, 9)
                        .mapToObj(n -> "s" + n)
                        .toList();
                boolean result = random.nextBoolean();
                facts.add(Json.fact("Pool", Map.of("name", "P" + pool, "samples", samples, "positive", result)));
                samples.forEach(sample -> expected.merge(
                        sample, result ? "Retest" : "Clear", (one, other) -> one.equals("Clear") ? one : other));
                positive.add(result ? samples : List.of());
            }
            positive.stream()
                    .map(samples -> samples.stream()
                            .filter(sample -> !expected.get(sample).equals("Clear"))
                            .distinct()
                            .toList())
                    .filter(open -> open.size() == 1)
                    .forEach(open -> expected.put(open.get(0), "Positive"));

            Decision decision = ponder.decide("pools", problem.toString());
            assertThat(decision.answer().path("facts"))
                    .containsExactlyElementsOf(expected.entrySet().stream()
                            .map(each -> Json.fact(each.getValue(), Map.of("sample", each.getKey())))
                            .toList());
            assertThat(new Checker().verify(decision).status()).isEqualTo(Status.TRACED);
        }
    }

    private static List<List<Integer>> shippedMoves(PouringProblem problem, List<Integer> state) {
        List<List<Integer>> next = new ArrayList<>();
        IntStream.range(-1, state.size())
                .forEach(from -> IntStream.range(-1, state.size())
                        .forEach(to -> next.add(new PouringOracle(problem).after(state, from, to))));
        return next;
    }

    private static void assertPlan(
            Decision decision, PouringProblem problem, Function<List<Integer>, List<List<Integer>>> moves) {
        assertShortest(
                decision,
                problem.start().list(),
                move -> move.path("amounts").valueStream().map(JsonNode::asInt).toList(),
                moves,
                new PouringOracle(problem)::meetsGoal);
    }

    /** Replays the plan, and compares its length with that of a plain search. */
    private static void assertShortest(
            Decision decision,
            List<Integer> start,
            Function<JsonNode, List<Integer>> stateAfter,
            Function<List<Integer>, List<List<Integer>>> moves,
            Predicate<List<Integer>> goal) {
        Set<List<Integer>> seen = new HashSet<>(List.of(start));
        List<List<Integer>> layer = List.of(start);
        int depth = 0;
        for (; !layer.isEmpty() && layer.stream().noneMatch(goal); depth++) {
            layer = layer.stream()
                    .flatMap(state -> moves.apply(state).stream())
                    .filter(seen::add)
                    .toList();
        }
        assertThat(decision.answer().path("length").asInt(-1))
                .as("%s", decision.problem())
                .isEqualTo(layer.isEmpty() ? -1 : depth);
        List<Integer> state = start;
        for (JsonNode move : decision.answer().path("moves")) {
            assertThat(moves.apply(state)).contains(stateAfter.apply(move));
            state = stateAfter.apply(move);
        }
        assertThat(goal.test(state)).isEqualTo(!layer.isEmpty());
        assertThat(new Checker().verify(decision).status()).isIn(Status.CERTIFIED, Status.TRACED);
    }
}
