package dev.ponder.semantics;

import static dev.ponder.testing.OwnRules.answer;
import static dev.ponder.testing.OwnRules.pack;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.error.RuleFailureException;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.OwnRules;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What waits for what, and what keeps the order of its names. */
@Tag("slow")
class OrderTest {
    private static final String TYPES = """
            declare Person @given name : String end
            declare Debt @given name : String end
            declare Risky name : String end
            declare Approved @answer name : String end
            declare Rate @answer name : String  rate : int end
            """;
    private static final String FLAG = "rule \"Flag\" %s when Debt( $n : name ) then insert( new Risky( $n ) ); end\n";
    private static final String APPROVE =
            "rule \"Approve\" %s when Person( $n : name ) not Risky( name == $n ) then insert( new Approved( $n ) ); end\n";
    private static final String PEOPLE = "Person{name:'x'},Person{name:'y'},Debt{name:'x'}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                    | ''                    | 1
            salience 5            | salience 5            | 1
            ruleflow-group "next" | ''                    | 1
            ruleflow-group "next" | ruleflow-group "next" | 1
            no-loop               | ''                    | 1
            salience 1            | ''                    | 2
            ''                    | ruleflow-group "next" | 2
            """)
    void anOrderThatTheAuthorSetComesFirst(String approve, String flag, int approved) {
        assertThat(answer(TYPES + APPROVE.formatted(approve) + FLAG.formatted(flag), PEOPLE))
                .hasSize(approved)
                .contains("Approved(y)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Risky risky = new Risky( $n ); insert( risky );",
                "Object risky = new Risky( $n ); insert( risky );",
                "for ( Object each : List.of( new Risky( $n ) ) ) { drools.insert( each ); }",
                "insertLogical( new p.Risky( $n ) );",
                "insert( make( $n ) );",
                "flag( drools.getKieRuntime(), $n );"
            })
    void anAbsenceWaitsHoweverTheFactIsInserted(String consequence) {
        String functions = """
                function Object make( String name ) { return new Risky( name ); }
                function void flag( org.kie.api.runtime.KieRuntime engine, String name ) { engine.insert( new Risky( name ) ); }
                """;
        assertThat(answer(
                        TYPES + functions + APPROVE.formatted("") + "rule \"Flag\" when Debt( $n : name ) then "
                                + consequence + " end",
                        PEOPLE))
                .containsExactly("Approved(y)");
    }

    @Test
    void anAbsenceWaitsThroughQueriesParentsAndSubtypes() {
        assertThat(answer(TYPES + """
                declare Fraud extends Risky  proven : boolean end
                query risky( String $who ) Risky( name == $who ) end
                rule "A base" when Person( $n : name ) not risky( $n; ) then end
                rule "Approve" extends "A base" when then insert( new Approved( $n ) ); end
                rule "Flag" when Debt( $n : name ) then insert( new Fraud( $n, true ) ); end""", PEOPLE)).containsExactly("Approved(y)");
    }

    @Test
    void theFirstToMatchWinsThoughItHasToWait() {
        assertThat(answer(TYPES + FLAG.formatted("") + """
                rule "1 best" when Person( $n : name ) not Risky( name == $n ) not Rate( name == $n ) then insert( new Rate( $n, 3 ) ); end
                rule "2 other" when Person( $n : name ) not Rate( name == $n ) then insert( new Rate( $n, 9 ) ); end""", PEOPLE)).containsExactly("Rate(x,9)", "Rate(y,3)");
    }

    @Test
    void aDefaultWaitsForRulesThatHaveNoGuard() {
        assertThat(answer(TYPES + """
                rule "Default" when Person( $n : name ) not Rate( name == $n ) then insert( new Rate( $n, 3 ) ); end
                rule "In debt" when Debt( $n : name ) then insert( new Rate( $n, 9 ) ); end""", PEOPLE)).containsExactly("Rate(x,9)", "Rate(y,3)");
    }

    @Test
    void aWaitingRuleKeepsItsPlaceBeforeItsFallback() {
        assertThat(answer("""
                declare Order @given @answer id : int  amount : int  status : String = "new" end
                declare Hold id : int end
                rule "1 approve" when $o : Order( status == "new" ) not Hold( id == $o.id ) then modify( $o ) { setStatus( "ok" ) } end
                rule "2 review" when $o : Order( status == "new" ) then modify( $o ) { setStatus( "review" ) } end
                rule "3 hold" when Order( status == "new", amount > 100, $id : id ) then insert( new Hold( $id ) ); end""", "Order{id:1,amount:5},Order{id:2,amount:500}"))
                .containsExactly("Order(1,5,ok)", "Order(2,500,review)");
    }

    @Test
    void aTotalWaitsForModifiesAndDeletes() {
        assertThat(answer("""
                declare Item @given price : int  cut : boolean = false end
                declare Total @answer amount : int end
                rule "Add up" when accumulate( Item( $p : price ); $sum : sum( $p ) ) then insert( new Total( $sum ) ); end
                rule "Cut" when $i : Item( !cut, price > 10 ) then modify( $i ) { setPrice( $i.getPrice() - 1 ), setCut( true ) } end
                rule "Drop" when $i : Item( price == 3 ) then delete( $i ); end""", "Item{price:20},Item{price:3},Item{price:5}")).containsExactly("Total(24)");
    }

    @Test
    void aCycleIsShownUnlessASalienceSettlesIt() {
        String back = "rule \"Doubt\" when Approved( $n : name ) then insert( new Risky( $n ) ); end";
        assertThatThrownBy(() -> answer(TYPES + APPROVE.formatted("") + back, PEOPLE))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContainingAll(
                        "\"Approve\" (p/p.drl:7) needs there to be no Risky and concludes Approved",
                        "\"Doubt\" (p/p.drl:8) needs Approved and concludes Risky",
                        "salience 1");
        assertThat(answer(TYPES + APPROVE.formatted("salience 1") + back, PEOPLE))
                .hasSize(2);
    }

    @Test
    void aHiddenInsertThatSpoilsAnAbsenceFailsTheRun() {
        Ponder ponder = pack(TYPES + APPROVE.formatted("") + """
                rule "Doubt" when Approved( $n : name ) Debt( name == $n ) then insert( make( $n ) ); end
                function Object make( String name ) { return new Risky( name ); }""");
        assertThatThrownBy(() -> answer(ponder, PEOPLE))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContainingAll("\"Approve\" (p/p.drl:7)", "\"Doubt\" (p/p.drl:8)", "Risky");
        assertThat(answer(ponder, "Person{name:'y'}")).containsExactly("Approved(y)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "drools.setFocus( \"verdict\" );",
                "kcontext.getKieRuntime().getAgenda().getAgendaGroup( \"verdict\" ).setFocus();"
            })
    void noRuleBringsTheVerdictOn(String focus) {
        assertThat(answer(
                        TYPES + "rule \"Eager\" agenda-group \"verdict\" auto-focus true when Person() then end\n"
                                + "rule \"Approve\" when Person( $n : name ) then insert( new Approved( $n ) ); "
                                + focus + " end",
                        PEOPLE))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ruleflow-group \"next\"", "ruleflow-group \"next\" salience -20000"})
    void anOverlayWaitsForEveryWeighing(String order) {
        Ponder ponder = Fixtures.withCoinRules(folder, """
                declare Doubted coin : String end
                rule "A doubt" %s when Coin( $coin : name ) not Genuine( coin == $coin ) then insert( new Doubted( $coin ) ); end
                rule "A doubted coin is light" when Doubted( $coin : coin ) then insert( new Light( $coin ) ); end""".formatted(order));
        assertThat(ponder.decide(Fixtures.coins("coins: A-E\nA B even\nC D even\n"))
                        .decision()
                        .answer()
                        .path("candidates"))
                .isEqualTo(Fixtures.json("[{'coin':'E','weight':'light'}]"));
        assertThat(ponder.decide(Fixtures.coins("coins: A-E\nA B even\nC D even\n"))
                        .decision()
                        .toJson()
                        .toString())
                .containsOnlyOnce("\"type\":\"Doubted\"");
    }

    @Test
    void aMoveWaitsForWhatItsLayerRulesOut() {
        Ponder ponder = pack("""
                import dev.ponder.search.*;
                declare Aim @given at : int end
                declare At at : int end
                declare Slippery at : int end
                rule "Start" when Aim() then insert( new Start( new At( 0 ) ) ); end
                rule "A jump" when $s : At( at < 9 ) not Slippery( at == $s.at ) then insert( new Move( $s, new At( $s.getAt() + 2 ) ) ); end
                rule "A step" when $s : At( at < 9 ) then insert( new Move( $s, new At( $s.getAt() + 1 ) ) ); end
                rule "Even ground is slippery" when At( $at : at, at % 2 == 0 ) then insert( new Slippery( $at ) ); end
                rule "There" when Aim( $at : at ) $s : At( at == $at ) then insert( new Goal( $s ) ); end""");
        assertThat(OwnRules.decide(ponder, "Aim{at:4}").answer().path("length").asInt())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"next", "verdict"})
    void salienceHoldsBetweenTwoFiringsOfARuleInALaterGroup(String group) {
        String rules = """
        declare Job @given name : String end
        declare Taken @answer name : String end
        rule "Take" ruleflow-group "GROUP" when Job( $name : name ) then insert( new Taken( $name ) ); end
        rule "Close" ruleflow-group "GROUP" salience 1 when exists Taken() $job : Job() then delete( $job ); end
        """.replace("GROUP", group);

        assertThat(OwnRules.answer(rules, "Job{name:'a'},Job{name:'b'}")).hasSize(1);
    }
}
