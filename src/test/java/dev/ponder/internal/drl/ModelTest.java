package dev.ponder.internal.drl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.model.Absence;
import dev.ponder.internal.model.Clause;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.JavaCode;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Span;
import dev.ponder.internal.packs.own.DeductionPack;
import dev.ponder.internal.packs.own.SearchPack;
import dev.ponder.testing.Fixtures;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelTest {
    private static DrlFile parse(String drl) {
        ParsedFile parsed = ParsedFile.parse(new RuleFile("p/a.drl", drl));
        assertThat(parsed.mistakes()).isEmpty();
        return parsed.model();
    }

    private static String text(DrlFile file, Span span) {
        return file.source().text().substring(span.start(), span.end());
    }

    @Test
    void theBuildKeptAllThatTheParserFinds() {
        assertThat(RuleFolder.bundled().files()).isNotEmpty().allSatisfy(file -> {
            assertThat(getClass().getResource("/" + ParsedFile.resourceOf(file)))
                    .isNotNull();
            assertThat(ParsedFile.of(file)).isEqualTo(ParsedFile.parse(file));
        });
    }

    @Test
    void anEditedFileIsParsedAnew() {
        RuleFile shipped = RuleFolder.bundled().files().get(0);
        assertThat(ParsedFile.of(new RuleFile(shipped.path(), "\n" + shipped.text()))
                        .model()
                        .rules()
                        .get(0)
                        .ref()
                        .line())
                .isEqualTo(ParsedFile.of(shipped).model().rules().get(0).ref().line() + 1);
    }

    @Test
    void aRuleHasItsClausesPatternsAndVariables() {
        DrlFile file = parse("""
            rule "R" @explain("when then") salience 3 when
                $a : Loan( $n : amount > 0, ok == ( $n > 1 ? $x : false ) ) // Fee()
                ( Tax() and Duty( $d; ) )
                not ( Ban( loan == $a ) or Hold() )
                accumulate( Fee( $f : size ); $sum : sum( $f ) )
            then end""");
        Rule rule = file.rules().get(0);

        assertThat(rule.clauses())
                .extracting(clause -> text(file, clause.span()))
                .containsExactly(
                        "$a : Loan( $n : amount > 0, ok == ( $n > 1 ? $x : false ) )",
                        "( Tax() and Duty( $d; ) )",
                        "not ( Ban( loan == $a ) or Hold() )",
                        "accumulate( Fee( $f : size ); $sum : sum( $f ) )");
        assertThat(rule.clauses()).extracting(Clause::isOpen).containsExactly(true, true, false, false);
        assertThat(rule.patterns()
                        .map(pattern -> pattern.type() + ":"
                                + text(file, pattern.constraints()).strip()))
                .endsWith("Ban:loan == $a", "Hold:", "Object:", "Fee:$f : size");
        assertThat(rule.variables()).containsExactly("$a", "$n", "$d", "$f", "$sum");
        assertThat(rule.attributes())
                .extracting(attribute -> text(file, attribute.span()))
                .containsExactly("salience 3");
        assertThat(Absence.in(rule).map(Absence::type)).containsExactly("Ban", "Fee");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        insert( new Offer( $loan.getAmount() ) );           | [Offer]     | []     | true
        insertLogical( new a.b.Offer() );                   | [a.b.Offer] | []     | false
        Offer made = offer(); insert( made );               | [Offer]     | []     | false
        insert( offer() );                                  | [?]         | []     | false
        modify( $loan ) { setAmount( 1 ) }                  | []          | [Loan] | false
        $loan.setAmount( 1 );                               | []          | [Loan] | false
        $loan.getHome().setZip( 1 ); drools.setFocus( "" ); | []          | [?]    | false
        /* new Offer() */ insert( "modify( $loan )" );      | [?]         | []     | true
        """)
    void aConsequenceSaysWhatItConcludesAndChanges(String java, String concludes, String changes, boolean readsOnly) {
        JavaCode code = parse("rule R when $loan : Loan() then " + java + " end")
                .rules()
                .get(0)
                .consequence();

        assertThat(code.concludes()).hasToString(concludes);
        assertThat(code.changes()).hasToString(changes);
        assertThat(code.readsOnly()).isEqualTo(readsOnly);
    }

    @Test
    void aPackIsASearchByWhatItsRulesDoAndNotByWhatTheySay() {
        String deduction =
                "declare Out @answer text : String end rule R when then insert( new Out( \"new Start( dev.ponder.search\" ) ); end";
        String search =
                "function Object first() { return new dev.ponder.search.Start( 1 ); } rule R when then insert( first() ); end";
        PackCatalog catalog = Fixtures.core(Ponder.builder()
                        .rules(Map.of("one/a.drl", deduction, "other/a.drl", search))
                        .lazily()
                        .build())
                .catalog();

        assertThat(catalog.pack("one").pack()).isInstanceOf(DeductionPack.class);
        assertThat(catalog.pack("other").pack()).isInstanceOf(SearchPack.class);
    }
}
