package dev.ponder;

import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.quoted;
import static dev.ponder.testing.Fixtures.withRules;
import static dev.ponder.testing.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.check.Checker;
import dev.ponder.check.Verification.Status;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.explain.Explanation;
import dev.ponder.limits.Limits;
import dev.ponder.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Packs that are only DRL. */
@Tag("slow")
class OwnPackTest {
    /** A walk on a grid of 3 by 3. The fields' names are ones that Drools has stumbled on. */
    private static final String GRID = """
            import dev.ponder.search.*;
            declare Aim @given x : int  y : int end
            declare enum Side LEFT, RIGHT; end
            declare At x : int %s  y : int  side : Side end
            rule "Start" when Aim() then insert( new Start( new At( 0, 0, Side.LEFT ) ) ); end
            rule "East" @explain("Go to {after.x},{after.y}.") salience 99 when $at : At( x < 2 )
            then insert( new Move( $at, new At( $at.getX() + 1, $at.getY(), Side.LEFT ) ) ); end
            rule "North" salience -99 when $at : At()
            then insert( new Move( $at, new At( $at.getX(), ( $at.getY() + 1 ) %% 3, Side.LEFT ) ) ); end
            rule "There" when Aim( $x : x, $y : y ) $at : At( x == $x, y == $y ) then insert( new Goal( $at ) ); end
            """;

    @TempDir
    Path folder;

    private Ponder pack(String drl) {
        return withRules(write(folder, "own/own.drl", "package mine;\n" + drl));
    }

    private static Decision decide(Ponder ponder, String facts) {
        return ponder.decide("own", quoted("{'facts':[" + facts + "]}"));
    }

    @ParameterizedTest
    @CsvSource({"''", "@key"})
    void statesAreTheSameWhenAllTheirFieldsAreWithOrWithoutAKey(String key) {
        Ponder ponder = pack(GRID.formatted(key));
        assertThat(ponder.packs()).containsExactly("coins", "pouring", "fakes", "own");
        assertThat(decide(ponder, "{'type':'Aim','x':2,'y':2}")
                        .answer()
                        .path("length")
                        .asInt())
                .isEqualTo(4);
        assertThat(decide(ponder, "{'type':'Aim','x':1,'y':0}").answer()).isEqualTo(json("""
                {'status':'solved','length':1,'moves':[{'rule':'East','text':'Go to 1,0.','state':{'x':1,'y':0,'side':'LEFT'}}]}"""));
        assertThat(decide(ponder, "{'type':'Aim','x':3,'y':0}")
                        .answer()
                        .path("reason")
                        .asText())
                .contains("9 states");
    }

    @Test
    void aTypeMayHaveTheNameOfAClassThatItsAuthorNeverMeant() {
        String drl = GRID.formatted("").replace("At", "Position").replace("Aim", "Plan");
        for (String header : List.of("package mine;\n", "")) {
            Ponder ponder = withRules(write(folder, "own/own.drl", header + drl));
            assertThat(decide(ponder, "{'type':'Plan','x':2,'y':1}")
                            .answer()
                            .path("length")
                            .asInt())
                    .isEqualTo(3);
        }
        assertThatThrownBy(() -> decide(pack(GRID.formatted("").replace("Aim", "Goal")), ""))
                .hasMessageStartingWith("own/own.drl:3: the name Goal is taken");
        assertThatThrownBy(() -> decide(pack(GRID.formatted("").replace("Side", "Role")), ""))
                .hasMessageStartingWith("own/own.drl:4: the name Role is taken");
    }

    @Test
    void aBanHoldsFromTheNextGroupAndTwoBansMayAgree() {
        String ban =
                "rule \"%s\" %s when $move : Move( $to : after ) At( x == 1, y == 0 ) from $to then insert( new Ban( $move ) ); end\n";
        for (String bans : List.of(
                ban.formatted("Z", "ruleflow-group \"next\" salience -9"),
                ban.formatted("Y", "") + ban.formatted("Z", ""))) {
            assertThat(decide(pack(GRID.formatted("") + bans), "{'type':'Aim','x':2,'y':0}")
                            .answer()
                            .path("length")
                            .asInt())
                    .isEqualTo(5);
        }
    }

    @Test
    void nothingIsLostInSilence() {
        assertThatThrownBy(() -> decide(
                        pack("declare In @given @answer id : int @key  size : int end"),
                        "{'type':'In','id':1,'size':1},{'type':'In','id':1,'size':2}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("the same @key");
        assertThatThrownBy(() -> pack("declare Out size : int end"))
                .hasMessageContaining("would have an @answer type or a Start");
    }

    @Test
    void aPackCanAskForItsCheapestPlan() {
        String flight =
                "rule \"Fly\" when $at : At( x == 0 ) then insert( new Move( $at, new At( 2, 2, Side.LEFT ), 5 ) ); end\n";
        String aim = "{'type':'Aim','x':2,'y':2}";
        assertThat(decide(pack(GRID.formatted("") + flight), aim)
                        .answer()
                        .path("length")
                        .asInt())
                .isEqualTo(1);
        assertThat(decide(
                                pack(GRID.formatted("") + flight
                                        + "rule \"Thrift\" when Aim() then insert( new LeastCost() ); end"),
                                aim)
                        .verdict()
                        .text())
                .startsWith("No plan costs less than 4");
    }

    @Test
    void aSearchHasTheUsualLimitsAndNeedsOneStart() {
        Ponder ponder = pack(GRID.formatted("")
                + "rule \"Again\" when Aim( x == 7 ) then insert( new Start( new At( 1, 1, null ) ) ); end");
        assertThatThrownBy(
                        () -> decide(ponder.withLimits(Limits.DEFAULT.withMaxStates(5)), "{'type':'Aim','x':3,'y':0}"))
                .isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> decide(ponder, ""))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContaining("a Start");
        assertThatThrownBy(() -> decide(ponder, "{'type':'Aim','x':7,'y':0}"))
                .hasMessageContaining("more than one Start");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            when $at : At( x == 1 ) then $at.setY( 2 ); insert( new Move( $at, $at ) );            | (own/own.drl:12) changed the state
            when Aim() then insert( new At( 2, 2, null ) );                                        | of the type At before the search
            when Aim() then insert( new Move( new At( 0, 0, null ), new At( 2, 2, null ) ) );      | proposed a move before the search
            when $at : At() then insert( new Ban( new Move( $at, $at ) ) );                        | (own/own.drl:12) banned a move that was never
            ruleflow-group "verdict" when $at : At() then insert( new Goal( $at ) );               | own/own.drl:12: the group "verdict" runs when
            when Aim() then drools.halt();                                                         | (own/own.drl:12) halted
            """)
    void aRuleThatWouldCorruptTheSearchIsAnErrorAndNotAWrongPlan(String rule, String message) {
        Ponder ponder = pack(GRID.formatted("") + "rule \"Odd\" " + rule + " end");
        assertThatThrownBy(() -> decide(ponder, "{'type':'Aim','x':2,'y':2}"))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFactConcludedTwiceCountsOnceButTwoLikeGivensAreTwo() {
        Ponder ponder = pack("""
                declare Link @given one : int  other : int end
                declare Way @answer one : int; other : int = 0; end
                declare Links @answer count : long end
                rule "Link" when Link( $a : one, $b : other ) then insert( new Way( $a, $b ) ); end
                rule "Chain" when Way( $a : one, $b : other ) Way( one == $b, $c : other ) then insert( new Way( $a, $c ) ); end
                rule "Count" when accumulate( Link(); $count : count() ) then insert( new Links( $count ) ); end""");
        String link = "{'type':'Link','one':%d,'other':%d}";
        assertThat(decide(ponder, String.join(",", link.formatted(9, 10), link.formatted(10, 9), link.formatted(10, 9)))
                        .answer()
                        .path("facts"))
                .isEqualTo(json("""
                        [{'type':'Links','count':3},{'type':'Way','one':9,'other':9},{'type':'Way','one':9,'other':10},
                         {'type':'Way','one':10,'other':9},{'type':'Way','one':10,'other':10}]"""));
    }

    @Test
    void theVerdictWaitsForAllThatFollowsFromALateConclusion() {
        Ponder ponder = pack("""
                declare Late number : int end
                declare Found @answer number : int end
                rule "Z" ruleflow-group "verdict" salience -2147483647 when then insert( new Late( 1 ) ); end
                rule "Y" ruleflow-group "next" when Late( number == 1 ) then insert( new Late( 2 ) ); end
                rule "X" salience -99 when Late( number == 2 ) then insert( new Found( 3 ) ); end""");
        assertThat(decide(ponder, "").answer())
                .isEqualTo(json("{'status':'concluded','facts':[{'type':'Found','number':3}]}"));
    }

    @Test
    void givensMayNestAndAreEchoedAsTheyCanBeReadAgain() {
        Ponder ponder = pack("""
                import java.util.*;
                declare enum Size SMALL, LARGE; end
                declare Item size : Size  count : int = 1 end
                declare Order @given @answer items : List<Item>  tags : Set<String> end""");
        Decision decision = decide(ponder, "{'type':'Order','items':[{'size':'LARGE'}],'tags':['b','a']}");
        assertThat(decision.answer().path("facts"))
                .isEqualTo(
                        json("[{'type':'Order','items':[{'type':'Item','size':'LARGE','count':1}],'tags':['a','b']}]"));
        assertThat(ponder.decide("own", decision.problem().toString())).isEqualTo(decision);
        assertThatThrownBy(() -> decide(ponder, "{'type':'Order','items':[{'size':'HUGE'}],'tags':[]}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("facts[0].items[0].size is \"HUGE\"; expected SMALL or LARGE");
        assertThatThrownBy(() -> decide(ponder, "{'type':'Order','items':[],'tags':[null]}"))
                .hasMessageContaining("tags[0] is null");
    }

    @Test
    void theFiringBudgetGrowsWithTheItemsOfAGivenList() {
        Ponder ponder = pack("""
                declare All @given @answer numbers : java.util.List<Integer> end
                rule "Each" when All( $numbers : numbers ) Integer() from $numbers then end""");
        assertThat(decide(
                                ponder,
                                "{'type':'All','numbers':["
                                        + IntStream.range(0, 110_000)
                                                .mapToObj(String::valueOf)
                                                .collect(Collectors.joining(","))
                                        + "]}")
                        .status())
                .isEqualTo("concluded");
    }

    @Test
    void anAnswerThatIsNotItsProofsIsRejected() {
        Ponder pools = withRules(Path.of("examples/rules/pooled-tests"));
        Decision clear = pools.decide(
                "pools", quoted("{'facts':[{'type':'Pool','name':'P','samples':['s1','s2'],'positive':false}]}"));
        assertThat(Explanation.why(clear, "s2").steps())
                .extracting(step -> step.id())
                .containsExactly(1, 3);
        String plan =
                decide(pack(GRID.formatted("")), "{'type':'Aim','x':2,'y':0}").toJson();
        String fact = quoted("{'type':'Clear','sample':'s2'}");
        assertThat(List.of(clear.toJson(), plan))
                .allMatch(saved -> new Checker().verify(saved).status() == Status.TRACED);
        assertThat(List.of(
                        clear.toJson().replaceFirst("Clear", "Positive"),
                        clear.toJson().replace("," + fact + "]", "]"),
                        clear.toJson().replace(fact + "]", fact.replace("s2", "s3") + "]"),
                        clear.toJson().replaceFirst("false", "true"),
                        plan.replace("\"length\":2", "\"length\":1"),
                        plan.replaceFirst("\"state\":\\{\"x\":1", "\"state\":{\"x\":0"),
                        plan.replace("\"before\":{\"type\":\"At\",\"x\":1", "\"before\":{\"type\":\"At\",\"x\":5")))
                .allMatch(altered -> new Checker().verify(altered).status() == Status.REJECTED);
    }

    @Test
    void anAccumulateMayHaveInlineCode() {
        Ponder sums = pack("""
        declare In @given n : int end
        declare Out @answer total : int end
        rule "Sum" when
            $sum : Integer() from accumulate( In( $n : n ), init( int $t = 0; ), action( $t += $n; ), result( $t ) )
        then insert( new Out( $sum ) ); end""");
        assertThat(sums.decide("own", Fixtures.quoted("{'facts':[{'type':'In','n':2},{'type':'In','n':5}]}"))
                        .answer()
                        .at("/facts/0/total")
                        .asInt())
                .isEqualTo(7);
        assertThat(Fixtures.core(sums).catalog().pack("own").mistakes()).isEmpty();
    }

    @Test
    void aNamedConsequenceRestsOnlyOnWhatComesBeforeItsCall() {
        Ponder named = pack("""
        declare In @given n : int end
        declare Out @answer total : int end
        rule "Early" when In( $größe : n > 50 ) not In( n > $größe ) do[early] not In( n < 1 )
            In( n == 5 ) if ( n > 0 ) do[late] not In( n < 2 )
        then insert( new Out( 3 ) );
        then[early] insert( new Out( 1 ) );
        then[late] insert( new Out( 2 ) ); end""");
        assertThat(named.decide("own", Fixtures.quoted("{'facts':[{'type':'In','n':60},{'type':'In','n':5}]}"))
                        .proof())
                .filteredOn(step -> step.type().equals("Out"))
                .extracting(step -> step.fact().get("total") + " " + step.absent())
                .containsExactlyInAnyOrder(
                        "1 [In( n > 60 )]",
                        "2 [In( n > 60 ), In( n < 1 )]",
                        "3 [In( n > 60 ), In( n < 1 ), In( n < 2 )]");
    }
}
