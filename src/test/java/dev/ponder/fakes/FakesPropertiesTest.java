package dev.ponder.fakes;

import static dev.ponder.testing.Fixtures.PONDER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.Decided;
import dev.ponder.check.Verification;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Weight;
import dev.ponder.decision.Decision;
import dev.ponder.explain.Explanation;
import dev.ponder.fakes.FakesAnswer.Candidate;
import dev.ponder.fakes.FakesAnswer.Mark;
import dev.ponder.fakes.FakesAnswer.Status;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.Verifier;
import dev.ponder.internal.json.Json;
import dev.ponder.limits.Limits;
import dev.ponder.testing.FakesOracle;
import dev.ponder.testing.Fixtures;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded problems over all the options, against brute force. */
@Tag("slow")
class FakesPropertiesTest {
    static FakesProblem problem(Random random) {
        int coins = 1 + random.nextInt(9);
        int max = random.nextInt(Math.min(coins, random.nextInt(5) == 0 ? 9 : 3) + 1);
        int min = random.nextBoolean() ? max : random.nextInt(max + 1);
        int weighings = random.nextInt(20) == 0 ? 17 + random.nextInt(20) : random.nextInt(6);
        CoinProblem weighed = FakesOracle.weighAtRandom(
                random,
                coins,
                min + random.nextInt(max - min + 1),
                FakesOracle.any(Fake.values(), random),
                weighings,
                2 * weighings + 1);
        return FakesProblem.of(weighed)
                .withFakes(min, max)
                .withLies(List.of(0, 0, 0, 1, 1, 2, 3).get(random.nextInt(7)))
                .withGenuine(weighed.coins().stream()
                        .filter(any -> random.nextInt(12) == 0)
                        .toList())
                .withFind(FakesOracle.any(Find.values(), random));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void candidatesAreExactAndEachDecisionIsCertified(int seed) {
        Random random = new Random(seed);
        Set<Status> seen = new HashSet<>();
        for (int i = 0; i < 1000; i++) {
            FakesProblem problem = problem(random);
            boolean advise = i % 8 == 0 && problem.lies() < 2 && problem.max() < 3;
            Decided<FakesAnswer> decided = advise ? PONDER.advise(problem) : PONDER.decide(problem);
            Decision decision = decided.decision();
            List<Candidate> fit = FakesOracle.candidates(problem);
            long sets = fit.stream().map(Candidate::coins).distinct().count();

            assertThat(decided.answer().candidates())
                    .as("%s", decision.problem())
                    .containsExactlyInAnyOrderElementsOf(fit);
            assertThat(decided.answer().status())
                    .isEqualTo(sets == 0 ? Status.CONTRADICTION : sets == 1 ? Status.IDENTIFIED : Status.AMBIGUOUS);
            decided.answer().marks().forEach((coin, mark) -> {
                long times =
                        fit.stream().filter(each -> each.coins().contains(coin)).count();
                assertThat(mark).isEqualTo(times == 0 ? Mark.GENUINE : times == fit.size() ? Mark.FALSE : Mark.SUSPECT);
            });
            Verification word = PONDER.verify(Decision.fromJson(Fixtures.parse(decision.toJson())));
            assertThat(word.status())
                    .as("%s: %s", decision.problem(), word.message())
                    .isEqualTo(Verification.Status.CERTIFIED);
            assertThat(Explanation.of(decision).toText()).doesNotContain("{", "null");
            seen.add(decided.answer().status());
        }
        assertThat(seen).hasSize(3);
    }

    @Test
    void withTheDefaultsItHasTheCandidatesOfCoins() {
        Random random = new Random(4);
        for (int i = 0; i < 1000; i++) {
            CoinProblem problem = FakesOracle.weighAtRandom(
                    random, 1 + random.nextInt(14), 1, FakesOracle.any(Fake.values(), random), random.nextInt(5), 5);

            assertThat(PONDER.decide(FakesProblem.of(problem)).answer().candidates())
                    .isEqualTo(PONDER.decide(problem).answer().candidates().stream()
                            .map(each -> new Candidate(List.of(each.coin()), each.weight(), List.of()))
                            .toList());
        }
    }

    @Test
    void aContradictionHoldsWithOnlyTheWeighingsThatItNames() {
        Random random = new Random(5);
        int found = 0;
        for (int i = 0; i < 600; i++) {
            FakesProblem problem = problem(random);
            FakesAnswer answer = PONDER.decide(problem).answer();
            CoinProblem.Builder named = CoinProblem.builder()
                    .coins(problem.coins().coins())
                    .fake(problem.coins().fake());
            answer.conflict().stream()
                    .map(number -> problem.coins().weighings().get(number - 1))
                    .forEach(each -> named.weighing(each.left(), each.right(), each.result()));
            if (answer.status() == Status.CONTRADICTION) {
                found++;
                assertThat(FakesOracle.candidates(problem.withCoins(named.build())))
                        .isEmpty();
            }
        }
        assertThat(found).isGreaterThan(20);
    }

    @Test
    void whyNotSaysThatCoinsStandJustWhenSomeCandidateHasThem() {
        Random random = new Random(6);
        for (int i = 0; i < 600; i++) {
            FakesProblem problem = problem(random);
            Decided<FakesAnswer> decided = PONDER.decide(problem);
            List<String> coins = problem.coins().coins().stream()
                    .filter(any -> random.nextInt(4) == 0)
                    .toList();
            Weight weight = FakesOracle.any(Weight.values(), random);
            boolean stands = decided.answer().candidates().stream()
                    .anyMatch(each -> coins.isEmpty()
                            ? each.coins().isEmpty()
                            : each.weight() == weight
                                    && (coins.size() >= problem.min()
                                            ? each.coins().equals(coins)
                                            : each.coins().containsAll(coins)));

            Explanation told = PONDER.whyNot(
                    decided.decision(), coins.isEmpty() ? "none" : String.join(" and ", coins) + ":" + weight);

            assertThat(told.lead().get(0).contains("still stands"))
                    .as("%s %s", told.lead(), decided.decision().problem())
                    .isEqualTo(stands);
            assertThat(told.steps().isEmpty()).isEqualTo(stands);
        }
    }

    /** The checker alone must see these, with no help from a second run of the rules. */
    @Test
    void theCheckerRejectsAnyChangeToTheAnswer() {
        Random random = new Random(7);
        for (int i = 0; i < 600; i++) {
            FakesProblem problem = problem(random);
            boolean advise = problem.lies() == 0 && problem.max() < 3;
            ObjectNode saved = (ObjectNode) Fixtures.parse((advise ? PONDER.advise(problem) : PONDER.decide(problem))
                    .decision()
                    .toJson());
            alter(saved.get("answer"), random);

            assertThat(Verifier.check(() -> Decision.fromJson(saved), Limits.DEFAULT)
                            .status())
                    .as("%s", saved)
                    .isEqualTo(Verification.Status.REJECTED);
        }
    }

    @Test
    void anyChangeToTheProofIsRejected() {
        Random random = new Random(8);
        for (int i = 0; i < 600; i++) {
            ObjectNode saved = (ObjectNode)
                    Fixtures.parse(PONDER.decide(problem(random)).decision().toJson());
            alter(saved.get("proof"), random);

            assertThat(Certifier.of(Fixtures.core(PONDER)).verify(saved).status())
                    .as("%s", saved)
                    .isEqualTo(Verification.Status.REJECTED);
        }
    }

    /** Changes one value somewhere inside, or drops an item of a list. */
    private static void alter(JsonNode container, Random random) {
        List<String> names = container.propertyStream().map(Map.Entry::getKey).toList();
        int place = random.nextInt(container.size());
        JsonNode old = container.isArray() ? container.get(place) : container.get(names.get(place));
        JsonNode other = old.isNumber()
                ? Json.number(old.asLong() + 1)
                : old.isArray() ? Json.array().add(1) : TextNode.valueOf(old.asText() + "1");
        if (container instanceof ArrayNode list && random.nextInt(6) == 0) {
            list.remove(place);
        } else if (!old.isEmpty()) {
            alter(old, random);
        } else if (container instanceof ArrayNode list) {
            list.set(place, other);
        } else {
            ((ObjectNode) container).set(names.get(place), other);
        }
    }
}
