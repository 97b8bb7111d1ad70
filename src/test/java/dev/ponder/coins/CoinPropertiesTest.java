package dev.ponder.coins;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.internal.packs.coins.check.SavedMark;
import dev.ponder.internal.text.Words;
import dev.ponder.testing.CoinOracle;
import dev.ponder.testing.Proofs;
import dev.ponder.testing.RandomProblems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CoinPropertiesTest {
    @Test
    void agreesWithBruteForce() {
        assertThat(decideMany(PONDER, 4_000).values()).hasSize(3).allMatch(count -> count > 500);
    }

    /** Any custom rule makes a conflict narrow the other way: with every coin in every trial. */
    @Test
    void agreesWithBruteForceBesideACustomRule(@TempDir Path rules) {
        Ponder custom = withCoinRules(rules, "rule \"Idle\" when Coin( name == \"none\" ) then end");
        assertThat(decideMany(custom, 1_000).get("contradiction")).isGreaterThan(100);
    }

    private static Map<String, Integer> decideMany(Ponder ponder, int problems) {
        Random random = new Random(1013);
        Map<String, Integer> statuses = new HashMap<>();
        for (int i = 0; i < problems; i++) {
            statuses.merge(
                    decideAndCompare(ponder, RandomProblems.coins(random)).status(), 1, Integer::sum);
        }
        return statuses;
    }

    @Test
    void oneCoinIsFalseWithoutAWeighing() {
        assertThat(decideAndCompare(PONDER, coins("coins: only"))
                        .answer()
                        .path("weight")
                        .asText())
                .isEqualTo("unknown");
        assertThat(decideAndCompare(PONDER, coins("coins: only", Fake.HEAVY))
                        .answer()
                        .path("weight")
                        .asText())
                .isEqualTo("heavy");
    }

    @Test
    void noWeighingsLeaveEveryCandidate() {
        assertThat(decideAndCompare(PONDER, coins("")).answer().path("candidates"))
                .hasSize(24);
    }

    @Test
    void aLongConflictKeepsEveryWeighingThatItNeeds() {
        StringBuilder typed = new StringBuilder("coins: 1-200\n2 3 even\n");
        IntStream.range(0, 100).forEach(i -> typed.append((2 * i + 1) + " " + (2 * i + 2) + " even\n"));
        assertThat(PONDER.decide(coins(typed.toString())).answer())
                .isEqualTo(new CoinAnswer.Contradiction(
                        IntStream.rangeClosed(2, 101).boxed().toList()));
    }

    private static Decision decideAndCompare(Ponder ponder, CoinProblem problem) {
        Decided<CoinAnswer> decided = ponder.decide(problem);
        Decision decision = decided.decision();
        String context = decision.problem().toString();
        List<Candidate> expected = CoinOracle.candidates(problem, problem.weighings());
        List<String> suspects =
                expected.stream().map(Candidate::coin).distinct().toList();
        Proofs.assertWellFormed(decision);
        assertThat(decided.answer().candidates()).as(context).isEqualTo(expected);

        if (suspects.isEmpty()) {
            assertMinimal(problem, ((CoinAnswer.Contradiction) decided.answer()).conflict(), context);
            return decision;
        }
        Map<String, Mark> marks = new HashMap<>();
        expected.forEach(candidate ->
                marks.merge(candidate.coin(), Mark.valueOf(candidate.weight().name()), (a, b) -> Mark.UNKNOWN));
        problem.coins().forEach(coin -> marks.putIfAbsent(coin, Mark.GENUINE));
        assertThat(decided.answer())
                .as(context)
                .isEqualTo(
                        suspects.size() == 1
                                ? new CoinAnswer.Identified(
                                        suspects.get(0), marks.get(suspects.get(0)), expected, marks)
                                : new CoinAnswer.Ambiguous(expected, marks));
        marks.forEach((coin, mark) -> assertThat(mark == Mark.UNKNOWN || isConcluded(decision, coin, mark))
                .as("a rule marked %s %s in %s", coin, mark, context)
                .isTrue());
        return decision;
    }

    private static boolean isConcluded(Decision decision, String coin, Mark mark) {
        String type = Words.capitalize(Words.label(mark));
        return decision.proof().stream()
                .filter(step -> !step.isGiven())
                .flatMap(step -> SavedMark.of(step).stream())
                .anyMatch(saved -> saved.kind().equals(type) && saved.names().contains(coin));
    }

    private static void assertMinimal(CoinProblem problem, List<Integer> numbers, String context) {
        List<Weighing> conflict = numbers.stream()
                .map(number -> problem.weighings().get(number - 1))
                .toList();
        assertThat(numbers).as(context).isSorted().doesNotHaveDuplicates();
        assertThat(CoinOracle.candidates(problem, conflict)).as(context).isEmpty();
        for (Weighing spare : conflict) {
            List<Weighing> others = new ArrayList<>(conflict);
            others.remove(spare);
            assertThat(CoinOracle.candidates(problem, others)).as(context).isNotEmpty();
        }
    }
}
