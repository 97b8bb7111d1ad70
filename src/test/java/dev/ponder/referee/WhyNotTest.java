package dev.ponder.referee;

import static dev.ponder.referee.Tenants.POOR;
import static dev.ponder.referee.Tenants.RULES;
import static dev.ponder.referee.Tenants.SOLVENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.explain.WhyNot;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.OwnRules;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class WhyNotTest {
    private static final String TYPES = "declare A @given x : int  y : int end declare Out @answer n : int end\n";
    private static final String PAYSLIPS = ",Payslip{tenant:'t',amount:400},Payslip{tenant:'t',amount:450}";

    private static Explanation whyNot(Ponder ponder, String facts, String subject) {
        return ponder.whyNot(OwnRules.decide(ponder, facts), subject);
    }

    @Test
    void followsAMissingFactDownToTheGivens() throws IOException {
        Explanation told = whyNot(RULES, POOR, "Lease");
        StringBuilder json = new StringBuilder();
        told.writeJson(json);

        assertThat(told.lead())
                .containsExactly(
                        "No Lease was concluded. \"Let\" (p/p.drl:13) needs a Solvent for t.",
                        "  \"Solvent\" (p/p.drl:11) needs income >= 2400, and it is 2150.",
                        "With an income of 2400 there would be a Lease.");
        assertThat(json.toString())
                .endsWith(
                        Fixtures.quoted(
                                "'blocked':[{'rule':{'name':'Solvent','file':'p/p.drl','line':11},"
                                        + "'test':'income >= 2400','values':{'income':2150}}],'wouldTake':[{'pointer':'/facts/0/income','value':2400}]}"));
    }

    @Test
    void namesTheFactThatBlocksAndWhyItHolds() {
        assertThat(whyNot(RULES, SOLVENT + ",Debt{tenant:'t',owed:900}", "Lease")
                        .toText())
                .contains(
                        "and there is Risky(name: t).",
                        "With owed set to 500 there would be a Lease.",
                        "owed > 500 (owed is 900)");
    }

    @Test
    void showsATotalThatFellShortAndChangesThatAreEnoughTogether() {
        Explanation told = whyNot(RULES, POOR + PAYSLIPS, "Offer(tier: gold)");
        ObjectNode changed = (ObjectNode) Fixtures.parse(Tenants.problem(POOR + PAYSLIPS));
        for (WhyNot.Change change : told.whyNot().wouldTake()) {
            JsonPointer place = JsonPointer.compile(change.pointer());
            changed.withObject(place.head()).set(place.last().getMatchingProperty(), change.value());
        }

        assertThat(told.toText())
                .contains(
                        "needs $sum >= 1000, and it is 850.",
                        "needs score >= 700, and it is 580.",
                        "amount: 400",
                        "amount: 450");
        assertThat(told.whyNot().wouldTake()).hasSize(2);
        assertThat(RULES.decide("p", changed).answer().toString()).contains("gold");
    }

    @Test
    void saysWhenARuleLostToItsGroup() {
        assertThat(whyNot(RULES, SOLVENT + PAYSLIPS + ",Payslip{tenant:'t',amount:200}", "rule:Silver")
                        .toText())
                .contains("matched, but another match in its activation-group \"tier\" fired first");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        withdrawn | rule R salience 1 when A( x == 1 ) then insertLogical( new Out( 1 ) ); end rule S when $a : A( x == 1 ) then modify( $a ) { setX( 2 ) } end | gave Out(n: 1), but
        deleted   | rule R when A() then insert( new Out( 1 ) ); end rule S when $out : Out() then delete( $out ); end | "S" (p/p.drl:3) deleted
        expired   | rule R date-expires "01-Jan-2001" when A() then insert( new Out( 1 ) ); end | it is in force only before 2001-01-01
        halted    | rule S salience 1 when A() then drools.halt(); end rule R when A() then insert( new Out( 1 ) ); end | halted
        unfocused | rule R agenda-group "never" when A() then insert( new Out( 1 ) ); end | "never"
        forall    | rule R when forall( A( y > 5 ) ) then insert( new Out( 1 ) ); end | y > 5
        no rule   | rule R when A() then end | No rule gives one.
        """)
    void namesWhatWasInTheWay(String title, String drl, String words) {
        assertThat(whyNot(OwnRules.pack("semantics: drools", TYPES + drl), "A{x:1,y:0}", "Out")
                        .toText())
                .contains(words);
    }

    @Test
    void saysWhenTheSearchForAChangeWasStopped() {
        Ponder ponder = OwnRules.pack("""
        declare Wide @given a : int  b : int  c : int  d : int  e : int  f : int  g : int end declare Out @answer n : int end
        rule R when Wide( a > 0, b > 0, c > 0, d > 0, e > 0, f > 0, g > 0 ) then insert( new Out( 1 ) ); end""");
        Explanation told = whyNot(ponder, "Wide{a:0,b:0,c:0,d:0,e:0,f:0,g:0}", "Out");

        assertThat(told.whyNot().blocked()).hasSize(7);
        assertThat(told.whyNot().wouldTake()).isEmpty();
        assertThat(told.toText()).contains("was stopped after 400 trials");
    }

    @Test
    void saysSoIfItIsThere() {
        Explanation told = whyNot(RULES, SOLVENT, "Lease");

        assertThat(told.lead()).containsExactly("There is Lease(name: t).");
        assertThat(told.whyNot().blocked()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Leese             | did you mean "Lease"?
        rule:Lett         | did you mean "Let"?
        Offer(teir: gold) | did you mean "tier"?
        """)
    void aMisspeltQuestionGetsAHint(String subject, String hint) {
        assertThatThrownBy(() -> whyNot(RULES, POOR, subject))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(hint);
    }

    @Test
    void inASearchItNamesTheBan() {
        Ponder river = Ponder.builder()
                .rules(Path.of("examples/rules/river-crossing"))
                .lazily()
                .build();
        Decision four = river.decide("river", Tenants.problem("Party{guards:4,prisoners:4,seats:2}"));

        assertThat(river.whyNot(four, "NearBank(guards: 3, prisoners: 4)")
                        .lead()
                        .get(0))
                .contains(
                        "cannot be reached",
                        "\"Guards may not be outnumbered on either bank\"",
                        "bans the move from NearBank(guards: 4, prisoners: 4");
        assertThat(river.whyNot(four, "guards: 4, prisoners: 2").lead().get(0))
                .endsWith("it is 1 move from the start.");
        assertThat(river.whyNot(four, "Goal").lead().get(0)).endsWith("the search reached none that would do.");
        assertThat(river.whyNot(four, "guards: 0, prisoners: 0").whyNot().wouldTake())
                .hasSize(1);
    }

    @Test
    void whyShowsTheChecksThatWerePassed() {
        Decision decision = OwnRules.decide(
                RULES, SOLVENT + ",Debt{tenant:'t',owed:20}" + PAYSLIPS + ",Payslip{tenant:'t',amount:200}");

        assertThat(RULES.why(decision, "Lease").toText())
                .contains(
                        "income >= 2400 (income is 2500)",
                        "No Risky for t was concluded.",
                        "needs owed > 500, and it is 20.");
        assertThat(RULES.why(decision, "Offer").toText()).contains("$sum is 1050, from 200, 400 and 450");
    }

    @Test
    void whyShowsWhatASentenceLeavesOutAndTheFactsBehindAQuery() {
        Ponder ponder = OwnRules.pack(TYPES + """
        query above( int $x ) A( x > $x ) end
        rule R @explain("It is fine.") when A( $x : x, y < 3 ) above( $x; ) then insert( new Out( $x ) ); end""");

        assertThat(ponder.why(OwnRules.decide(ponder, "A{x:1,y:2},A{x:7,y:9}"), "Out")
                        .toText())
                .contains("It is fine.", "y < 3 (y is 2)", "A(x: 7, y: 9)");
    }

    private static final String WORKFLOW = """
        declare Quote @given miles : int  status : String = "new" end declare Discount @answer name : String end
        rule Spring salience 3 date-expires "01-Jun-2026" when Quote( status == "new" ) then insert( new Discount( "spring" ) ); end
        rule Low salience 2 when Quote( status == "new", miles <= 6000 ) then insert( new Discount( "low" ) ); end
        rule Offer salience 1 when $q : Quote( status == "new" ) then modify( $q ) { setStatus( "offered" ) } end
        rule Late when Quote( status == "new" ) then insert( new Discount( "late" ) ); end""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        low    | needs miles <= 6000, and it is 6100.       | With miles set to 6000
        spring | it is in force only before 2026-06-01      | With asOf set to 2026-05-31
        late   | matched, but "Offer" (p/p.drl:5) fired first | No Discount
        """)
    void aStatusThatHasMovedOnIsNotTheCause(String name, String cause, String change) {
        Ponder ponder = OwnRules.pack("semantics: drools", WORKFLOW);
        Decision decision =
                ponder.decide("p", Fixtures.quoted("{'facts':[{'type':'Quote','miles':6100}],'asOf':'2026-07-01'}"));

        assertThat(ponder.whyNot(decision, "Discount(name: " + name + ")").toText())
                .contains(cause, change)
                .doesNotContain("needs status", "With status");
    }

    @Test
    void aQueryIsToldWithItsArguments() {
        Ponder ponder = OwnRules.pack(TYPES + """
        query has( int $x ) A( x == $x, y > 2 ) end
        rule R when has( 4; ) then insert( new Out( 1 ) ); end""");

        assertThat(whyNot(ponder, "A{x:1,y:3}", "Out").toText())
                .contains("needs an A(x: 4), and the problem has none.");
        assertThat(whyNot(ponder, "A{x:1,y:3},A{x:4,y:0}", "Out").toText())
                .contains("needs y > 2, and it is 0 in A(x: 4, y: 0).");
    }
}
