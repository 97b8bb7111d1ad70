package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import dev.ponder.check.Checker;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.testing.OwnRules;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A decision says a thing once, and points at it after that. */
@Tag("slow")
class GrowthTest {
    private static String each(int count, IntFunction<String> fact) {
        return IntStream.range(0, count).mapToObj(fact).collect(Collectors.joining(","));
    }

    private static void assertGrowsInStep(String drl, IntFunction<String> facts) {
        Ponder ponder = OwnRules.pack(drl);
        Decision small = OwnRules.decide(ponder, facts.apply(150));
        Decision large = OwnRules.decide(ponder, facts.apply(1500));
        assertThat(large.toJson().length())
                .isBetween(9 * small.toJson().length(), 13 * small.toJson().length());
        assertThat(new Checker().verify(Decision.fromJson(large.toJson())).status())
                .isEqualTo(Verification.Status.TRACED);
    }

    @Test
    void aTotalThatManyStepsRestOn() {
        assertGrowsInStep("""
                declare Reading @given id : int end
                declare High @answer id : int end
                rule "R" when accumulate( Reading( $each : id ); $mean : average( $each ) ) Reading( id > $mean, $id : id )
                then insert( new High( $id ) ); end""", n -> each(n, i -> "Reading{id:" + i + "}"));
    }

    @Test
    void aFactThatHoldsTheOneBefore() {
        assertGrowsInStep("""
                declare Road @given here : int end
                declare Path at : int  before : Path end
                declare Arrived @answer at : int end
                rule "Begin" when then insert( new Path( 0, null ) ); end
                rule "Go" when $path : Path( $at : at ) Road( here == $at ) then insert( new Path( $at + 1, $path ) ); end
                rule "End" when Path( $at : at ) not Road( here == $at ) then insert( new Arrived( $at ) ); end""", n -> each(n, i -> "Road{here:" + i + "}"));
    }

    @Test
    void anAbsenceAmongManyDeletions() {
        assertGrowsInStep("""
                declare Book @given id : int end
                declare Loan @given book : int end
                declare OnShelf @answer book : int end
                rule "Close" when $loan : Loan() then delete( $loan ); end
                rule "Shelve" when Book( $id : id ) not Loan( book == $id ) then insert( new OnShelf( $id ) ); end""", n -> each(n, i -> "Book{id:" + i + "},Loan{book:" + i + "}"));
    }

    @Test
    void aLongFamilyLineIsWithinTheDefaultLimits() {
        Ponder family = OwnRules.pack("""
                declare Parent @given name : int  child : int end
                declare Ancestor name : int  of : int end
                declare Far @answer of : int end
                rule "Parent" when Parent( $name : name, $of : child ) then insert( new Ancestor( $name, $of ) ); end
                rule "Further" when Parent( $name : name, $child : child ) Ancestor( name == $child, $of : of ) then insert( new Ancestor( $name, $of ) ); end
                rule "Far" when Ancestor( name == 0, of > 469, $of : of ) then insert( new Far( $of ) ); end""");
        assertThat(OwnRules.answer(family, each(470, i -> "Parent{name:" + i + ",child:" + (i + 1) + "}")))
                .containsExactly("Far(470)");
    }
}
