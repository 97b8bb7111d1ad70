package dev.ponder.fakes;

import static dev.ponder.testing.Fixtures.PONDER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Decided;
import dev.ponder.check.Verification;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.decision.Decision;
import dev.ponder.explain.Explanation;
import dev.ponder.fakes.FakesAnswer.Candidate;
import dev.ponder.fakes.FakesAnswer.Next;
import dev.ponder.internal.Verifier;
import dev.ponder.limits.Limits;
import dev.ponder.testing.FakesOracle;
import dev.ponder.testing.Fixtures;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Advice is asked for afresh after every result that could come, which is to play it against every hidden truth and every lie. */
@Tag("slow")
class FakesAdviceTest {
    private static FakesProblem coins(int count, Fake fake) {
        return FakesProblem.of(CoinProblem.builder()
                .coins(FakesOracle.numbered(count))
                .fake(fake)
                .build());
    }

    /** Returns the most weighings that following the advice takes. */
    private static int play(FakesProblem problem, int promised) {
        List<Candidate> fit = FakesOracle.candidates(problem);
        if (fit.stream()
                        .map(each -> problem.find() == Find.NAME ? each.coins() : each)
                        .distinct()
                        .count()
                <= 1) {
            assertThat(PONDER.advise(problem).decision().answer().has("next")).isFalse();
            return 0;
        }
        Next next = PONDER.advise(problem).answer().next().orElseThrow();
        int atMost = next.atMost().orElseThrow();
        assertThat(atMost).isBetween(next.atLeast(), promised);
        int taken = 1
                + Stream.of(Result.values())
                        .mapToInt(result -> play(
                                problem.withCoins(problem.coins().toBuilder()
                                        .weighing(next.left(), next.right(), result)
                                        .build()),
                                atMost - 1))
                        .max()
                        .orElseThrow();
        assertThat(taken).isGreaterThanOrEqualTo(next.atLeast());
        return taken;
    }

    /** The last coin is the spare one, where there is one. */
    @ParameterizedTest
    @CsvSource({
        "4, EITHER, 1, 1, 0, false, NAME, 2",
        "13, EITHER, 1, 1, 0, false, NAME, 3",
        "40, EITHER, 1, 1, 0, false, NAME, 4",
        "5, EITHER, 1, 1, 0, true, WEIGHT, 2",
        "14, EITHER, 1, 1, 0, true, WEIGHT, 3",
        "41, EITHER, 1, 1, 0, true, WEIGHT, 4",
        "15, EITHER, 1, 1, 0, true, NAME, 3",
        "42, EITHER, 1, 1, 0, true, NAME, 4",
        "12, EITHER, 0, 1, 0, false, WEIGHT, 3",
        "3, HEAVY, 2, 2, 0, false, WEIGHT, 1",
        "4, HEAVY, 2, 2, 0, false, WEIGHT, 2",
        "7, LIGHT, 2, 2, 0, false, WEIGHT, 3",
        "13, HEAVY, 2, 2, 0, false, WEIGHT, 4",
        "22, HEAVY, 2, 2, 0, false, WEIGHT, 5",
        "22, LIGHT, 2, 2, 0, false, NAME, 5",
        "9, HEAVY, 1, 1, 1, false, WEIGHT, 4",
        "12, EITHER, 1, 1, 0, false, WEIGHT, 3",
        "39, EITHER, 1, 1, 0, false, WEIGHT, 4"
    })
    void meetsTheKnownValues(
            int count, Fake fake, int min, int max, int lies, boolean spare, Find find, int weighings) {
        FakesProblem problem = coins(count, fake)
                .withFakes(min, max)
                .withLies(lies)
                .withFind(find)
                .withGenuine(spare ? List.of(String.valueOf(count)) : List.of());

        assertThat(play(problem, weighings)).isEqualTo(weighings);
        assertThat(PONDER.verify(PONDER.advise(problem).decision()).status()).isEqualTo(Verification.Status.CERTIFIED);
    }

    @Test
    void keepsItsPromiseFromAnyPosition() {
        Random random = new Random(1);
        for (int i = 0; i < 40; i++) {
            int lies = random.nextInt(2);
            FakesProblem problem = FakesProblem.of(FakesOracle.weighAtRandom(
                            random,
                            6 + random.nextInt(3),
                            1,
                            FakesOracle.any(Fake.values(), random),
                            random.nextInt(3),
                            1000))
                    .withFakes(random.nextInt(2), 2 - lies)
                    .withLies(lies)
                    .withFind(FakesOracle.any(Find.values(), random));

            assertThat(play(problem, 8)).isLessThanOrEqualTo(8);
        }
    }

    @Test
    void isCalledTheBestOnlyWhereTheBoundsMeet() {
        assertThat(Explanation.of(PONDER.advise(coins(12, Fake.EITHER)).decision())
                        .lead()
                        .get(1))
                .endsWith("At most 3 weighings settle it, this one included, and no strategy does better.");
        assertThat(Explanation.of(PONDER.advise(coins(13, Fake.EITHER)).decision())
                        .lead()
                        .get(1))
                .endsWith(
                        "At most 4 weighings settle it, this one included. A better strategy may exist, but none takes fewer than 3.");
    }

    @Test
    void promisesNothingWhereCandidatesLookTheSame() {
        FakesProblem four = coins(4, Fake.EITHER).withFakes(2);
        Decided<FakesAnswer> start = PONDER.advise(four);
        Decision end = PONDER.advise(four.withCoins(Fixtures.coins("coins: 1-4\n1,2 3,4 up")))
                .decision();

        assertThat(start.answer().next().orElseThrow().atMost()).isEmpty();
        assertThat(Explanation.of(start.decision()).lead().get(1)).contains("no weighings are sure to settle it");
        assertThat(end.answer().get("next").isNull()).isTrue();
        assertThat(end.answer().get("candidates")).hasSize(2);
    }

    @Test
    void givesAWeighingAndAFloorWhereThereAreTooManyToPlay() {
        Next next = PONDER.advise(coins(15_000, Fake.EITHER).withFakes(0, 1))
                .answer()
                .next()
                .orElseThrow();

        assertThat(next.atLeast()).isEqualTo(10);
        assertThat(next.atMost()).isEmpty();
        assertThat(next.left()).hasSize(5_000);
    }

    @ParameterizedTest
    @CsvSource({"atMost, 3, promises too much", "atLeast, 5, counting does not show"})
    void aBoundThatDoesNotHoldIsRejected(String bound, int forged, String cause) {
        ObjectNode saved = (ObjectNode) Fixtures.parse(
                PONDER.advise(coins(13, Fake.HEAVY).withFakes(2)).decision().toJson());
        saved.withObject("/answer/next").put(bound, forged);
        saved.withObject("/proof/" + (saved.get("proof").size() - 1) + "/fact").put(bound, forged);

        assertThat(Verifier.check(() -> Decision.fromJson(saved), Limits.DEFAULT)
                        .message())
                .contains(cause);
    }

    @Test
    void aStrategyWithABranchMissingIsRejected() {
        ObjectNode saved = (ObjectNode) Fixtures.parse(
                PONDER.advise(coins(9, Fake.HEAVY).withLies(1)).decision().toJson());
        saved.withObject("/proof/" + (saved.get("proof").size() - 1) + "/fact/strategy/balanced")
                .remove("right-heavy");

        assertThat(Verifier.check(() -> Decision.fromJson(saved), Limits.DEFAULT)
                        .message())
                .contains("promises too much");
    }
}
