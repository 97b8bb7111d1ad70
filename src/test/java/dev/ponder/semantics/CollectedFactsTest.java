package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.OwnRules;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class CollectedFactsTest {
    @Test
    void aConditionOnCollectedFactsSeesTheirChanges() {
        assertThat(OwnRules.answer(DroolsFaultsTest.TYPES + """
                function int total( List all ) { int n = 0; for ( Object a : all ) { n += weight( (A) a ); } return n; }
                function int weight( A a ) { return a.getX(); }
                function int streamed( List all ) { return ((List<A>) all).stream().mapToInt( A::getX ).sum(); }
                rule "Function" salience 1 when $all : List() from collect( A() ) eval( total( $all ) > 1 ) then insert( new Out( 1 ) ); end
                rule "Stream" salience 1 when $all : List() from collect( A() ) eval( streamed( $all ) > 1 ) then insert( new Out( 2 ) ); end
                rule "Cast" salience 1 when accumulate( $a : A(); $all : collectList( $a ) ) eval( ((A) $all.get( 0 )).getX() > 1 ) then insert( new Out( 3 ) ); end
                rule "Total" salience 1 when $all : List() from collect( A() ) accumulate( A( $x : x ) from $all; $n : sum( $x ); $n > 1 ) then insert( new Out( 4 ) ); end
                rule "Absence" salience 1 when $all : List() from collect( A() ) not ( A( x == 1 ) from $all ) then insert( new Out( 5 ) ); end
                rule "Set" salience 1 when accumulate( $a : A(); $all : collectSet( $a ) ) eval( total( new ArrayList( $all ) ) > 1 ) then insert( new Out( 6 ) ); end
                rule "Change" when $a : A( x == 1 ) then modify( $a ) { setX( 5 ) } end""", "A{x:1,y:0}"))
                .containsExactly("Out(1)", "Out(2)", "Out(3)", "Out(4)", "Out(5)", "Out(6)");
    }

    @Test
    void aChangeThatNoConditionReadsFiresNothingAgain() {
        assertThat(OwnRules.answer(DroolsFaultsTest.TYPES + """
                rule "Mark" when $all : List( size > 0 ) from collect( A() ) exists ( A( x == 1 ) from $all )
                then A a = (A) $all.get( 0 ); modify( a ) { setY( a.getY() + 1 ) } insert( new Out( a.getY() ) ); end""", "A{x:1,y:0}")).containsExactly("Out(1)");
    }
}
