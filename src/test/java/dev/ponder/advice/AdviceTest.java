package dev.ponder.advice;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.check.Checker;
import dev.ponder.check.Verification.Status;
import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinAdvice;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weight;
import dev.ponder.decision.Decision;
import dev.ponder.error.RuleFailureException;
import dev.ponder.explain.Explanation;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class AdviceTest {
    private static final int NEVER = 99;
    private static final Checker CHECKER = new Checker();

    private final Map<List<Integer>, Integer> solved = new HashMap<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"3,2", "12,3", "13,4", "39,4", "40,5", "120,5"})
    void playedOutOnEveryBranchItSettlesInTheKnownNumber(int coins, int weighings) {
        CoinProblem start = coins("coins: 1-" + coins);
        List<Candidate> found = new ArrayList<>();
        assertThat(play(start, found)).isEqualTo(weighings);
        assertThat(found).containsExactlyInAnyOrderElementsOf(CoinOracle.candidates(start, List.of()));
    }

    /** Returns the depth of the deepest branch, which each piece of advice must have foretold exactly. */
    private static int play(CoinProblem problem, List<Candidate> found) {
        CoinAdvice advice = PONDER.advise(problem).answer();
        if (!advice.isOpen()) {
            found.addAll(advice.answer().candidates());
            return 0;
        }
        CoinAdvice.Next next = advice.next().orElseThrow();
        int deepest = 0;
        for (Result result : Result.values()) {
            CoinProblem.Builder after = CoinProblem.builder().coins(problem.coins());
            problem.weighings().forEach(made -> after.weighing(made.left(), made.right(), made.result()));
            deepest = Math.max(
                    deepest,
                    1 + play(after.weighing(next.left(), next.right(), result).build(), found));
        }
        assertThat(next.atMost()).isEqualTo(deepest);
        return deepest;
    }

    @Test
    void fromRandomPositionsItEqualsAnExhaustiveMinimaxAndIsCertified() {
        Random random = new Random(5);
        for (int i = 0; i < 1_000; i++) {
            CoinProblem problem = RandomProblems.coins(random);
            Decided<CoinAdvice> decided = PONDER.advise(problem);
            assertBest(decided, problem);
            Proofs.assertWellFormed(decided.decision());
            assertThat(decided.answer().answer())
                    .isEqualTo(PONDER.decide(problem).answer());
            assertThat(CHECKER.verify(decided.decision()).status())
                    .as("%s", decided.decision().problem())
                    .isEqualTo(Status.CERTIFIED);
            assertThat(Explanation.of(decided.decision()).withWarningIfBroken().lead())
                    .noneMatch(line -> line.startsWith("Warning"));
        }
    }

    @Test
    void itIsTheBestFromEveryMixOfMarksThatCustomRulesCanBringAbout() {
        Ponder ponder = withCoinRules(folder, """
                declare Known @given coin : String end
                rule "L" when Known( $coin : coin, coin matches "l.*" ) then insert( new Light( $coin ) ); end
                rule "H" when Known( $coin : coin, coin matches "h.*" ) then insert( new Heavy( $coin ) ); end
                rule "G" when Known( $coin : coin, coin matches "g.*" ) then insert( new Genuine( $coin ) ); end""");
        for (int mix = 1; mix < 14 * 5 * 5 * 2; mix++) {
            List<String> names = new ArrayList<>();
            Map.of("u", mix % 14, "l", mix / 14 % 5, "h", mix / 70 % 5, "g", mix / 350)
                    .forEach((mark, count) -> IntStream.range(0, count).forEach(i -> names.add(mark + i)));
            CoinProblem.Builder problem =
                    CoinProblem.builder().coins(names.stream().sorted().toList());
            names.forEach(name -> problem.fact("Known", Map.of("coin", name)));
            Decided<CoinAdvice> decided = ponder.advise(problem.build());
            assertBest(decided, problem.build());
            assertThat(CHECKER.verify(decided.decision()).status()).isIn(Status.CERTIFIED, Status.TRACED);
        }
    }

    private void assertBest(Decided<CoinAdvice> decided, CoinProblem problem) {
        List<Candidate> candidates = decided.answer().answer().candidates();
        int fewest = minimax(candidates, problem);
        assertThat(decided.answer().next().map(CoinAdvice.Next::atMost).orElse(candidates.size() > 1 ? NEVER : 0))
                .as("%s", decided.decision().problem())
                .isEqualTo(fewest);
        assertThat(decided.decision().answer().has("next")).isEqualTo(candidates.size() > 1);
        decided.answer()
                .next()
                .ifPresent(next -> assertThat(Result.values())
                        .allSatisfy(result -> assertThat(minimax(
                                        candidates.stream()
                                                .filter(truth ->
                                                        CoinOracle.shown(next.left(), next.right(), truth) == result)
                                                .toList(),
                                        problem))
                                .isLessThan(fewest)));
    }

    private int minimax(List<Candidate> candidates, CoinProblem problem) {
        int[] marks = new int[4];
        for (String coin : problem.coins()) {
            List<Candidate> own =
                    candidates.stream().filter(each -> each.coin().equals(coin)).toList();
            marks[own.size() == 2 ? 0 : own.isEmpty() ? 3 : own.get(0).weight() == Weight.LIGHT ? 1 : 2]++;
        }
        return minimax(marks[0], marks[1], marks[2], problem.coins().size());
    }

    /** Tries every weighing that counts can tell apart. */
    private int minimax(int unknown, int light, int heavy, int coins) {
        int candidates = 2 * unknown + light + heavy;
        List<Integer> position = List.of(unknown, light, heavy, coins);
        if (candidates <= 1 || solved.containsKey(position)) {
            return solved.getOrDefault(position, 0);
        }
        int best = NEVER;
        for (int[] u : splits(unknown)) {
            for (int[] l : splits(light)) {
                for (int[] h : splits(heavy)) {
                    int ballast = Math.abs(u[0] + l[0] + h[0] - u[1] - l[1] - h[1]);
                    int[][] results = {{0, u[1] + l[1], u[0] + h[0]}, {0, u[0] + l[0], u[1] + h[1]}, {u[2], l[2], h[2]}
                    };
                    int worst = ballast <= coins - unknown - light - heavy ? 0 : NEVER;
                    for (int[] left : results) {
                        boolean progress = 2 * left[0] + left[1] + left[2] < candidates;
                        worst = Math.max(worst, progress ? minimax(left[0], left[1], left[2], coins) : NEVER);
                    }
                    best = Math.min(best, 1 + worst);
                }
            }
        }
        solved.put(position, best);
        return best;
    }

    /** Returns every way to share some coins between the left pan, the right pan and the table. */
    private static List<int[]> splits(int coins) {
        return IntStream.rangeClosed(0, coins)
                .boxed()
                .flatMap(left -> IntStream.rangeClosed(0, coins - left)
                        .mapToObj(right -> new int[] {left, right, coins - left - right}))
                .toList();
    }

    @Test
    void theStepSaysWhatEachResultWouldLeave() {
        assertThat(PONDER.advise(coins("ABCD EFGH up")).decision().verdict().text())
                .contains("3 candidates if the left pan sinks, 2 if the scale balances and 3 if the right pan sinks");
    }

    @Test
    void withoutItsRulesThereIsNoAdviceAndNoClaimThatThereCanBeNone() {
        Ponder ponder = withCoinRules(
                folder,
                "rule \"Coins of the same mark can be weighed against each other\" enabled false when then end");
        assertThatThrownBy(() -> ponder.advise(coins("")))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContaining("without advice");
        Decision worse = ponder.advise(coins("coins: 1-5\n1 2 even")).decision();
        assertThat(ponder.verify(worse).status()).isEqualTo(Status.CERTIFIED);
    }

    @Test
    void adviceThatIsHonestButNotTheBestIsRejected() {
        Decision timid = withCoinRules(folder, """
                import dev.ponder.advice.*;
                rule "Timid" salience 9 when $tally : Tally() $piles : Piles()
                then insert( new Advice( new Proposal( $tally, Pan.UNKNOWN, Pan.UNKNOWN ), $piles ) ); end""").advise(coins("")).decision();
        assertThat(CHECKER.verify(timid))
                .matches(word ->
                        word.status() == Status.REJECTED && word.message().contains("3 weighings would do"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "atMost":3              | "atMost":2              | the rest cannot tell apart
            "atMost":3              | "atMost":4              | not the best
            "atMost":3}},           | "atMost":2}},           | the answer's next
            "balanced":8            | "balanced":7            | miscounts
            "right":["E","F","G"    | "right":["A","F","G"    | not two equal pans
            "Tally","unknown":12    | "Tally","unknown":11    | but the answer gives
            "advise":true           | "advise":false          | the problem does not
            "type":"Advice"         | "type":"NoAdvice"       | names a rule that concludes
            """)
    void alteredAdviceIsRejected(String from, String to, String cause) {
        String saved = PONDER.advise(coins("")).decision().toJson();
        assertThat(saved).contains(from);
        assertThat(CHECKER.verify(saved.replace(from, to))).satisfies(word -> {
            assertThat(word.status()).isEqualTo(Status.REJECTED);
            assertThat(word.message()).contains(cause);
        });
    }
}
