package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.OwnRules;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class WideningTest {
    @Test
    void aFloatStaysItsDecimalWhereverItIsWidened() {
        assertThat(OwnRules.answer("""
                declare Rate @given f : float end
                declare Out @answer how : String  d : double end
                function double taken( double d ) { return d; }
                function double returned( float f ) { return f; }
                rule "R" when $rate : Rate( $f : f ) then
                    insert( new Out( "constructor", $f ) );
                    Out set = new Out( "setter", 0 ); set.setD( $rate.getF() ); insert( set );
                    insert( new Out( "parameter", taken( $f ) ) );
                    insert( new Out( "return", returned( $f ) ) );
                    double declared = $f; insert( new Out( "declaration", declared ) );
                    double assigned; assigned = $f; insert( new Out( "assignment", assigned ) );
                    insert( new Out( "cast", (double) $rate.getF() ) );
                    insert( new Out( "choice", $f > 0 ? $f : 0.0 ) );
                    insert( new Out( "comparison", $f > 1.1 ? 0.0 : 1.1 ) );
                    insert( new Out( "overload", Math.max( $f, 0.5 ) ) );
                    insert( new Out( "product", Math.abs( $f ) * 1.0 ) );
                    insert( new Out( "decimal", new BigDecimal( $f ).doubleValue() ) );
                    insert( new Out( Rate.class.getSimpleName() + String.valueOf( $f ), BigDecimal.valueOf( $f ).doubleValue() ) );
                end""", "Rate{f:1.1}"))
                .hasSize(13)
                .allMatch(fact -> fact.endsWith(",1.1)"))
                .contains("Out(Rate1.1,1.1)");
    }
}
