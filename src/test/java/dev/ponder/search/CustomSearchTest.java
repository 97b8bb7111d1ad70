package dev.ponder.search;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.vessels;
import static dev.ponder.testing.Fixtures.withPouringRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.error.RuleFailureException;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.RandomProblems;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's moves, bans and goals must not make the search wrong. */
@Tag("slow")
class CustomSearchTest {
    @TempDir
    Path folder;

    @Test
    void aShortcutStandsDownForACustomMove() {
        Ponder ponder = withPouringRules(folder, """
                rule "Level" when
                    $state : Amounts() $a : Vessel( name == "A" ) $b : Vessel( name == "B" )
                    eval( $state.of( $a ) == 6 )
                then insert( new Move( $state, $state.with( $a, 3 ).with( $b, 3 ), 3 ) ); end""");
        assertThat(PONDER.decide(vessels(6, 4, 2).build()).decision().status()).isEqualTo("impossible");
        assertThat(ponder.decide(vessels(6, 4, 2).build()).decision().answer().path("moves"))
                .isEqualTo(json("""
                [{'rule':'Level','text':'The rule \\'Level\\' concludes Move(before: [6, 0, 0], after: [3, 3, 0], cost: 3).',
                  'amounts':[3,3,0],'volume':3,'from':'A','to':'B'}]"""));
    }

    @Test
    void aRuleThatExtendsAPourHasEveryPourToGoBy() {
        Ponder ponder = Fixtures.withRules(Fixtures.write(folder, "pouring/mine.drl", """
                package ponder.pouring;
                import dev.ponder.search.Move;
                rule "Pour one" extends "Pour until the source is empty or the target is full" when
                then insert( new Move( $state, $state.minus( $source, 1 ).plus( $target, 1 ), 1 ) ); end"""));

        assertThat(ponder.decide(vessels(4, 4).build())
                        .decision()
                        .answer()
                        .path("length")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aShortcutStandsDownForACustomGoalToo() {
        Ponder ponder = withPouringRules(folder, """
                rule "Near enough" when $state : Amounts( countOf( 4 ) == 1, countOf( 3 ) == 1 ) then insert( new Goal( $state ) ); end""");
        assertThat(PONDER.decide(vessels(7, 4, 3).build()).decision().status()).isEqualTo("impossible");
        assertThat(ponder.decide(vessels(7, 4, 3).build())
                        .decision()
                        .answer()
                        .path("length")
                        .asInt())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MAX_VALUE, -2_000_000_000})
    void breadthFirstOrderHoldsWhateverTheSalience(int salience) {
        Ponder ponder = withPouringRules(folder, """
                rule "Fill a vessel from the tap" salience %d when Tap() $state : Amounts() $vessel : Vessel()
                then insert( new Move( $state, $state.with( $vessel, $vessel.capacity() ) ) ); end""".formatted(salience));
        Random random = new Random(salience);
        for (int i = 0; i < 150; i++) {
            PouringProblem problem = RandomProblems.pouring(random);
            assertThat(ponder.decide(problem).decision().answer().path("length"))
                    .isEqualTo(PONDER.decide(problem).decision().answer().path("length"));
        }
    }

    @Test
    void aBannedMoveDoesNotHideAnotherMoveToTheSameState() {
        // Both A into B and A into C, then the other, lead to 2,1,1. Only the first order is banned.
        Ponder ponder = withPouringRules(folder, """
                rule "Not into C after B" salience -50 when
                    $move : Move( before.toString() == "%s", after.toString() == "2,1,1" )
                then insert( new Ban( $move ) ); end""".formatted("3,1,0"));
        Decision decision =
                ponder.decide(vessels(4, 1, 1).amounts(2, 1, 1).build()).decision();
        assertThat(decision.answer().findValues("amounts")).containsExactly(json("[3,0,1]"), json("[2,1,1]"));
        assertThat(decision.verdict()
                        .fact()
                        .at("/search/fired/Not into C after B")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void aMoveThatOverfillsAVesselIsARuleFailure() {
        Ponder ponder = withPouringRules(folder, """
                rule "Spill" when $state : Amounts() $a : Vessel( name == "A" )
                then insert( new Move( $state, $state.plus( $a, 1 ) ) ); end""");
        assertThatThrownBy(() -> ponder.decide(vessels(4, 1, 3).build()))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContainingAll("pouring/mine.drl:2", "A cannot hold 5");
    }
}
