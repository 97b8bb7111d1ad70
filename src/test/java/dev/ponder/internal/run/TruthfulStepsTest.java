package dev.ponder.internal.run;

import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.json.FactText;
import dev.ponder.testing.Proofs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever DRL a rule uses, its step says what it really rested on. Each rule "R" clears Z, which is never weighed. */
@Tag("slow")
class TruthfulStepsTest {
    private static final String CLEAR = " then insert( new Genuine( \"Z\" ) ); end\n";

    @TempDir
    Path folder;

    private Decision decision;

    private Step stepOfR(String drl) {
        decision = withCoinRules(folder, drl)
                .decide(coins("coins: A-F,Y,Z\nA B even\nC D even\nAB EF even"))
                .decision();
        assertThat(Decision.fromJson(decision.toJson())).isEqualTo(decision);
        return Proofs.stepBy(decision, "R");
    }

    /** Weighings by their number alone, and other facts in full. */
    private List<String> premises(Step step) {
        return Proofs.premisesOf(step, decision).stream()
                .map(premise -> switch (premise.type()) {
                    case "Weighing" -> "weighing " + premise.fact().path("number");
                    case "Coins" -> "coins";
                    default -> FactText.of(premise.fact());
                })
                .toList();
    }

    private Step onlyPremise(Step step) {
        assertThat(step.from()).hasSize(1);
        return Proofs.premisesOf(step, decision).get(0);
    }

    @Test
    void not() {
        Step step = stepOfR(
                "rule \"R\" when Coin( $coin : name, name == \"Z\" ) not Weighing( onScale contains $coin )" + CLEAR);
        assertThat(premises(step)).containsExactly("coins");
        assertThat(step.absent()).containsExactly("Weighing( onScale contains \"Z\" )");
        assertThat(Explanation.of(decision).toText())
                .contains("This rests on an absence: there was no Weighing( onScale contains \"Z\" ).");
    }

    @Test
    void aLeadingNotCitesNothing() {
        Step step = stepOfR("rule \"R\" when not ( Weighing( tilted ) and Coin() )" + CLEAR);
        assertThat(step.from()).isEmpty();
        assertThat(step.absent()).containsExactly("( Weighing( tilted ) and Coin() )");
        assertThat(step.text()).isEqualTo("The rule \"R\" concludes Genuine(coin: Z).");
    }

    @Test
    void forall() {
        assertThat(stepOfR("rule \"R\" when forall( Weighing( balanced ) )" + CLEAR)
                        .absent())
                .containsExactly("exception to forall( Weighing( balanced ) )");
    }

    @Test
    void anAbsenceInTheBranchNotTakenIsNotClaimed() {
        Step step = stepOfR(
                "rule \"R\" when ( Weighing( number == 2 ) or ( Weighing( number == 9 ) and not Heavy() ) )" + CLEAR);
        assertThat(premises(step)).containsExactly("weighing 2");
        assertThat(step.absent()).isEmpty();
    }

    @Test
    void anInheritedConditionCounts() {
        Step step = stepOfR("rule \"Base\" when Weighing( number == 1 ) not Heavy() then end\n"
                + "rule \"R\" extends \"Base\" when Weighing( number == 3 )" + CLEAR);
        assertThat(premises(step)).containsExactly("weighing 1", "weighing 3");
        assertThat(step.absent()).containsExactly("Heavy()");
    }

    @Test
    void existsCitesItsWitness() {
        assertThat(premises(stepOfR("rule \"R\" when exists Weighing( onScale contains \"C\" )" + CLEAR)))
                .containsExactly("weighing 2");
    }

    @Test
    void existsCitesAWitnessOfSeveralFacts() {
        Step step = stepOfR(
                "rule \"R\" when Coins() exists ( Weighing( number == 2, $left : left ) and Genuine( coin memberOf $left ) )"
                        + CLEAR);
        assertThat(premises(step)).containsExactly("coins", "weighing 2", "Genuine(coin: C)");
    }

    @Test
    void existsOfAlternativesCitesTheOneThatHeld() {
        String either = " exists ( Weighing( number == 9 ) or Weighing( onScale contains \"C\" ) )";
        assertThat(premises(stepOfR("rule \"R\" when" + either + CLEAR))).containsExactly("weighing 2");
        assertThat(premises(stepOfR("rule \"R\" when Coins() Coin( name == \"Z\" )" + either + CLEAR)))
                .containsExactly("coins", "weighing 2");
    }

    @Test
    void aDoubleNegationCitesWhatIsThere() {
        assertThat(premises(stepOfR("rule \"R\" when not ( not Weighing( number == 2 ) )" + CLEAR)))
                .containsExactly("weighing 2");
        assertThat(premises(stepOfR("rule \"R\" when not ( not ( Weighing( number == 2 ) and Coins() ) )" + CLEAR)))
                .containsExactly("coins", "weighing 2");
    }

    @Test
    void forallCitesEachCaseAndWhatMetIt() {
        Step step =
                stepOfR("rule \"R\" when forall( Weighing( number < 3, $left : left ) Genuine( coin memberOf $left ) )"
                        + CLEAR);
        assertThat(premises(step)).containsExactly("weighing 1", "weighing 2", "Genuine(coin: A)", "Genuine(coin: C)");
    }

    @Test
    void aRuleThatWaitsForEveryWeighingSeesTheFinalMarks() {
        Step step = stepOfR("""
                rule "R" ruleflow-group "next" salience -20000 when Coin( name == "Y" ) not Genuine( coin == "Y" ) List() from collect( Genuine() ) not Genuine( coin == "Z" )
                then insert( new Genuine( "Z" ) ); drools.setFocus( "MAIN" ); end""");
        assertThat(step.from()).hasSize(7);
    }

    @Test
    void accumulateCitesAllThatWentIntoIt() {
        Step step = stepOfR("""
                rule "R" @explain("A was weighed {times|time|times}, last in weighing {last}.")
                when accumulate( Weighing( onScale contains "A", $n : number ); $times : count(), $last : max( $n ) )""" + CLEAR);
        assertThat(premises(step)).containsExactly("weighing 1", "weighing 3");
        assertThat(step.text()).isEqualTo("A was weighed 2 times, last in weighing 3.");
        assertThat(step.absent())
                .containsExactly("Weighing( onScale contains \"A\", $n : number ) besides those cited");
    }

    @Test
    void accumulateOverSeveralPatternsCitesThemAll() {
        Step step = stepOfR("""
                rule "R" when accumulate( Weighing( number == 2, $on : onScale ) and Genuine( coin memberOf $on ); $n : count(); $n == 2 )""" + CLEAR);
        assertThat(premises(step)).containsExactly("weighing 2", "Genuine(coin: C)", "Genuine(coin: D)");
    }

    @Test
    void collectCitesWhatItHeldThenAndNotLater() {
        Step step = stepOfR("""
                rule "R" @explain("{all.size} are genuine.") salience -1
                when not Genuine( coin == "Z" ) $all : List( size == 2 ) from collect( Genuine() )""" + CLEAR);
        assertThat(premises(step)).containsExactly("Genuine(coin: A)", "Genuine(coin: B)");
        assertThat(step.text()).isEqualTo("2 are genuine.");
    }

    @Test
    void modifyLeavesAStepForEachValue() {
        Step step = stepOfR("""
                declare Tally count : int end
                rule "Begin" when Coins() then insert( new Tally( 0 ) ); end
                rule "Count" @explain("It was {tally.count}, and is {count}.")
                when $tally : Tally( count < 5 ) then modify( $tally ) { setCount( $tally.getCount() + 1 ) } end
                rule "R" @explain("Saw {tally}.") salience 1 when $tally : Tally( count == 2 )""" + CLEAR);
        assertThat(step.text()).isEqualTo("Saw Tally(count: 2).");
        assertThat(Proofs.stepsOfType(decision, "Tally"))
                .extracting(Step::text)
                .containsExactly(
                        "The rule \"Begin\" concludes Tally(count: 0).", "It was 0, and is 1.", "It was 1, and is 2.");
        assertThat(premises(onlyPremise(step))).containsExactly("Tally(count: 1)");
    }

    @Test
    void aSetterCalledWithoutModifyIsStillRecorded() {
        Step step = stepOfR("""
                declare Box items : List end
                rule "Begin" when Coins() then Box box = new Box( new java.util.ArrayList() ); insert( box ); box.getItems().add( "late" ); end
                rule "Quiet" salience 2 when $box : Box() then $box.getItems().add( "quiet" ); end
                rule "R" salience 1 when Box()""" + CLEAR);
        assertThat(premises(step)).containsExactly("Box(items: [late, quiet])");
        assertThat(onlyPremise(step).rule().name()).isEqualTo("Quiet");
        assertThat(premises(onlyPremise(step))).containsExactly("Box(items: [late])");
    }

    @Test
    void anAbsenceCitesTheDeleteThatMadeItAndNoOther() {
        Step step = stepOfR("""
                declare Hold coin : String  firm : boolean end
                rule "Begin" salience 9 when Coins() then
                    insert( new Hold( "Z", true ) ); insert( new Hold( "Z", false ) ); insert( new Hold( "Y", true ) ); end
                rule "Release" @explain("Weighing 3 releases {coin}.") salience 8
                when $hold : Hold( $coin : coin ) Weighing( number == 3 ) then delete( $hold ); end
                rule "R" when Coin( name == "Z", $coin : name ) not Hold( firm, coin == $coin )""" + CLEAR);
        assertThat(premises(step)).containsExactly("coins", "Deleted(fact: Hold(coin: Z, firm: true))");
        Step release = Proofs.stepBy(decision, "Release");
        assertThat(release.text()).isEqualTo("Weighing 3 releases Z.");
        assertThat(premises(release)).containsExactly("weighing 3", "Hold(coin: Z, firm: true)");
    }

    @Test
    void aPremiseThatTheRuleDeletesIsStillCited() {
        Step step = stepOfR("""
                declare Token end
                rule "Begin" when Coins() then insert( new Token() ); end
                rule "R" when $token : Token() then delete( $token ); insert( new Genuine( "Z" ) ); end""");
        assertThat(premises(step)).containsExactly("Token()");
    }

    @Test
    void insertLogical() {
        Step step = stepOfR("rule \"R\" when Weighing( number == 2 ) then insertLogical( new Genuine( \"Z\" ) ); end");
        assertThat(premises(step)).containsExactly("weighing 2");
        assertThat(decision.answer().path("coin").asText()).isEqualTo("Y");
    }

    @Test
    void aLogicalFactCitesTheSupportThatStillHolds() {
        Step step = stepOfR("""
                declare Hunch end
                rule "Begin" salience 9 when Coins() then insert( new Hunch() ); end
                rule "First" salience 8 when Hunch() then insertLogical( new Genuine( "Z" ) ); end
                rule "R" salience 7 when Weighing( number == 1 ) then insertLogical( new Genuine( "Z" ) ); end
                rule "Doubt" salience 6 when $hunch : Hunch() then delete( $hunch ); end""");
        assertThat(premises(step)).containsExactly("weighing 1");
        assertThat(decision.toJson()).doesNotContain("Hunch");
    }

    @Test
    void aLogicalFactThatLostItsSupportLeavesNoStep() {
        Decision withdrawn = withCoinRules(folder, """
                rule "Early" when Coins() not Genuine( coin == "A" ) then insertLogical( new Genuine( "Z" ) ); end""")
                .decide(coins("coins: A,B,Y,Z\nA B even"))
                .decision();
        assertThat(withdrawn.answer().at("/marks/Z").asText()).isEqualTo("unknown");
        assertThat(withdrawn.toJson()).doesNotContain("Early");
    }

    @Test
    void aDeclaredTypeShowsEveryKindOfField() {
        Step step = stepOfR("""
                declare enum Grade GOOD, BAD; end
                declare Base type : String end
                declare Report extends Base ok : boolean  grams : double  grade : Grade  next : Report  none : String end
                rule "Begin" when Coins() then
                    Report report = new Report( "lab", true, 1.5, Grade.GOOD, null, null ); report.setNext( report ); insert( report ); end
                rule "R" when Report()""" + CLEAR);
        JsonNode expected = json("""
                {'type':'Report','type_':'lab','ok':true,'grams':1.5,'grade':'GOOD','next':'(this Report again)','none':null}""");
        assertThat(onlyPremise(step).fact()).isEqualTo(expected);
    }

    @Test
    void anInsertThroughTheRuntimeIsRecordedToo() {
        Step step = stepOfR(
                "rule \"R\" when Weighing( number == 1 ) then kcontext.getKieRuntime().insert( new Genuine( \"Z\" ) ); end");
        assertThat(premises(step)).containsExactly("weighing 1");
    }
}
