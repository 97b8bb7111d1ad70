package dev.ponder.coins;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.RandomProblems;
import dev.ponder.trace.TraceEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped rules mark coins in sets. A custom rule that can tell gets a fact for each coin, and the same answer. */
@Tag("slow")
class MarksBesideCustomRulesTest {
    @TempDir
    Path folder;

    @Test
    void aRuleThatCannotSeeTheMarksLeavesTheProofAsItIs() {
        Ponder beside = withCoinRules(folder, "rule \"Idle\" when Weighing( number < 0 ) then end");
        assertThat(beside.decide(coins(SAMPLE)).decision().proof())
                .isEqualTo(PONDER.decide(coins(SAMPLE)).decision().proof());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Genuine( coin == \"L\" ) then",
                "Suspicion( coin == \"K\" ) then",
                "Coin( name == \"L\" ) then",
                "Object( toString() == \"Genuine[coin=L]\" ) then",
                "cleared( \"L\"; ) then",
                "Identified() then if ( drools.getKieRuntime().getObjects().toString().contains( \"Genuine[coin=L]\" ) )"
            })
    void howeverARuleLooksItFindsAFactForEachCoin(String look) {
        List<TraceEvent> events = new ArrayList<>();
        withCoinRules(folder, """
                declare Seen end
                query cleared( String name ) Genuine( coin == name ) end
                rule "Look" when %s { insert( new Seen() ); } end""".formatted(look)).withTrace(events::add).decide(coins(SAMPLE));
        assertThat(events.toString()).contains("\"type\":\"Seen\"");
    }

    @Test
    void factsForEachCoinGiveTheSameAnswersAndAreCertified() {
        requireSameAnswers(withCoinRules(folder, "rule \"Look\" when Light() then end"));
    }

    /** Each was written for the others beside it, and an export may since have lost any of those. */
    @ParameterizedTest
    @ValueSource(strings = {"marks", "turns", "verdict", "weigh-next", "marks verdict", "turns verdict weigh-next"})
    void aCopyOfAReleasedFileIsStillRight(String files) throws IOException {
        for (String file : files.split(" ", -1)) {
            String path = "coins/" + file + ".drl";
            Fixtures.write(folder, path, Files.readString(Path.of("src/test/resources/released/rules/exported", path)));
        }
        requireSameAnswers(Fixtures.withRules(folder));
    }

    private static void requireSameAnswers(Ponder beside) {
        Random random = new Random(23);
        for (int i = 0; i < 150; i++) {
            CoinProblem problem = RandomProblems.coins(random);
            Decided<CoinAdvice> ours = PONDER.advise(problem);
            Decided<CoinAdvice> theirs = beside.advise(problem);
            assertThat(theirs.answer()).as("%s", ours.decision().problem()).isEqualTo(ours.answer());
            assertThat(beside.verify(theirs.decision()).status()).isEqualTo(Verification.Status.CERTIFIED);
        }
    }

    @Test
    void ofSeveralConflictsTheEarliestIsGiven() {
        CoinProblem problem = coins("coins: A-F\nA F up\nFC AD down\nDB AE up\nBF CA even");

        assertThat(PONDER.decide(problem).answer()).isEqualTo(new CoinAnswer.Contradiction(List.of(1, 3)));
    }

    @Test
    void aRuleMayFireForEachNameThoughThereIsNoFactForIt() {
        Ponder beside = withCoinRules(folder, "rule \"Each\" when Coins( $all : names ) String() from $all then end");
        assertThat(beside.decide(coins("coins: 1-100000")).answer().candidates())
                .hasSize(200_000);
    }

    @Test
    void aWeightOfTheUsersOwnMeetsOneOfOurs() {
        Ponder beside = withCoinRules(folder, "rule \"Hollow\" when Coins() then insert( new Light( \"A\" ) ); end");
        assertThat(beside.decide(coins("coins: A-B\nA B up")).answer().candidates())
                .containsExactly(new Candidate("B", Weight.LIGHT));
    }

    /** Each of these answers turns on the order in which the marks come. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ruleflow-group \"next\" salience -2 when Weighing( number == 1, tilted ) Coin( $c : name ) not Suspicion( coin == $c ) then insert( new Genuine( $c ) );",
                "ruleflow-group \"next\" salience -20000 when List( size == 1 ) from collect( Heavy() ) Light( $c : coin ) then insert( new Genuine( $c ) );",
                "salience 1 when Coin( $c : name == \"c1\" ) not Genuine( coin == $c ) then insert( new Light( $c ) );",
                "when $tilt : Weighing( tilted, $pan : lowPan ) Genuine( coin memberOf $pan ) then delete( $tilt );",
                "salience 5 when $first : Coin( name == \"c1\" ) then delete( $first );",
                "ruleflow-group \"next\" salience -20000 when $coin : Coin( $c : name ) Heavy( coin == $c ) then delete( $coin );",
                "when Coin( name == \"c2\" ) then insert( new Genuine( \"c2\" ) ); end rule \"More\" when Light( coin == \"c2\" ) then insert( new Genuine( \"c1\" ) );",
                "salience 0 when Coin( name == \"c2\" ) not Genuine( coin == \"c1\" ) then insertLogical( new Genuine( \"c2\" ) );",
                "salience 5 when $mark : Genuine( coin == \"c1\" ) not String() then delete( $mark ); insert( \"once\" );",
                "when $mark : Heavy( coin == \"c1\" ) not String() then delete( $mark ); insert( \"once\" );"
            })
    void aCustomRuleMeetsTheMarksAsItDidBesideTheReleasedRules(String rule, @TempDir Path released) throws IOException {
        FileUtils.copyDirectory(
                new File("src/test/resources/released/rules/exported/coins"),
                released.resolve("coins").toFile());
        Ponder then = withCoinRules(released, "rule \"Mine\" " + rule + " end");
        Ponder now = withCoinRules(folder, "rule \"Mine\" " + rule + " end");
        Random random = new Random(5);
        for (int i = 0; i < 150; i++) {
            CoinProblem problem = RandomProblems.coins(random);
            Decided<CoinAnswer> ours = now.decide(problem);
            Decided<CoinAnswer> theirs = then.decide(problem);
            assertThat(ours.answer().candidates())
                    .as("%s", problem.weighings())
                    .isEqualTo(theirs.answer().candidates());
            assertThat(ours.decision().verdict().fact())
                    .as("%s", problem.weighings())
                    .isEqualTo(theirs.decision().verdict().fact());
        }
    }

    @Test
    void aWeighingThatTheLastOfRulesDeletesMarksNothing() {
        Ponder beside = withCoinRules(
                folder,
                "rule \"Drop\" salience -1000 when $first : Weighing( number == 1 ) then delete( $first ); end");
        assertThat(beside.decide(coins("coins: A-C\nA B even\nA C even"))
                        .answer()
                        .marks())
                .containsEntry("B", Mark.UNKNOWN);
    }

    @Test
    void aCaseDoesNotCountAShippedRuleThatFoundNothingNew() {
        Fixtures.write(folder, "coins/cases/mine.yaml", """
                - problem: {coins: [A, B, C], weighings: [{left: [A], right: [C], result: even}, {left: [A], right: [B], result: up}]}
                  never-fires: [A coin in the low pan can only be heavy]
                - problem: {coins: [A, B, C], weighings: [{left: [A], right: [B], result: up}]}
                  never-fires: [A coin in the low pan can only be heavy]
                """);
        assertThat(Outcome.of("", "rules", "test", "coins", "--rules", folder.toString())
                        .out())
                .contains("mine.yaml:3")
                .doesNotContain("mine.yaml:1");
    }

    @Test
    void rulesOfTheUsersOwnMayTakeThePlaceOfTheTurnsAndTheMarks() {
        Fixtures.write(folder, "coins/turns.drl", "package ponder.coins;");
        Fixtures.write(folder, "coins/marks.drl", "package ponder.coins;");
        Ponder own = withCoinRules(folder, """
                rule "Even" when Coin( $c : name ) Weighing( balanced, onScale contains $c ) then insert( new Genuine( $c ) ); end""");

        assertThat(own.decide(coins("coins: A-C\nA B even")).decision().status())
                .isEqualTo("identified");
    }

    @Test
    void withoutTheRuleThatGivesThemTheirTurnsNoWeighingIsRead() {
        Ponder beside =
                withCoinRules(folder, "rule \"Turn to the next weighing\" when Weighing( number < 0 ) then end");

        assertThat(beside.decide(coins(SAMPLE)).answer().candidates()).hasSize(24);
    }
}
