package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.codec.FactReader;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.PlainDrools;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/**
 * Each fault that has a remedy, on plain Drools. When a case here fails after an upgrade because Drools gives the right answer, and
 * so do the others of its remedy, that remedy can go.
 */
@Tag("slow")
class DroolsFaultsTest {
    static final String TYPES = """
            declare A @given x : int  y : int end
            declare B @given x : int  y : int end
            declare Out @answer n : int end
            """;

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource({
        "ExactComparisons, decimal-literal", "ExactComparisons, decimal-arithmetic",
                "ExactComparisons, member-long-int",
        "NumberIndexes, join-int-long", "Operands, long-literal", "BoundVariables, branch-on-binding",
        "ExactTotals, decimal-average", "ExactTotals, sum-overflow", "FreshTotals, stale-min-plain",
        "SeparateGroups, exists-not-packages", "SeparateGroups, not-and-exists-shared", "EmptyForall, forall-empty",
        "WatchedFields, eval-misses-modify", "WatchedFields, static-call-loop", "TextAgainstNumber, text-vs-number"
    })
    void plainDroolsFailsAReport(String remedy, String report) throws IOException {
        List<RuleFile> files = RuleFolder.read(
                        ReportsTest.REPORTS.resolve(report).resolve("rules"))
                .files();
        assertThat(plain(files, ReportsTest.read(report, "problem.json")))
                .isNotEqualTo(sorted(ReportsTest.read(report, "expected.json").path("facts")));
    }

    /** Or else the test above could not fail. */
    @ParameterizedTest
    @ValueSource(strings = {"guard", "exists-not-absence", "why-not-rule", "logical-withdrawn-text"})
    void plainDroolsPassesTheReportsThatAreNotItsFault(String report) throws IOException {
        List<RuleFile> files = RuleFolder.read(
                        ReportsTest.REPORTS.resolve(report).resolve("rules"))
                .files();
        assertThat(plain(files, ReportsTest.read(report, "problem.json")))
                .isEqualTo(sorted(ReportsTest.read(report, "expected.json").path("facts")));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("ExactArithmetic", "A{x:2000000000,y:0}", """
                        rule "R" when A( x + x > 0 ) then insert( new Out( 1 ) ); end""", "1"),
                Arguments.of("Operands", "A{x:3,y:0}", """
                        rule "R" when A( $d : ( x * 1.5 ) ) A( (int) $d == 4 ) then insert( new Out( 1 ) ); end""", "1"),
                Arguments.of("BoundVariables", "A{x:2,y:3}", """
                        rule "R" when accumulate( A( $x : x, $y : y ); $sum : sum( $x * $y ) ) then insert( new Out( $sum ) ); end""", "6"),
                Arguments.of("Operands", "A{x:2,y:3}", """
                        rule "R" when A( $t : x * y ) then insert( new Out( $t ) ); end""", "6"),
                Arguments.of("Operands", "A{x:2,y:0},A{x:9,y:0}", """
                        rule "R" when A( $g : x && x > 7 ) then insert( new Out( $g ) ); end""", "9"),
                Arguments.of("MvelConsequences", "A{x:2,y:3}", """
                        rule "R" dialect "mvel" when $a : A() then insert( new Out( ( $a.x + $a.y ) * 2 ) ); end""", "10"),
                Arguments.of("JavaComparisons", "A{x:200,y:200}", """
                        rule "R" when accumulate( A( $x : x, $y : y ); $xs : sum( $x ), $ys : sum( $y ) )
                        then insert( new Out( $xs == $ys ? 1 : 0 ) ); end""", "1"),
                Arguments.of("FlagGetters", "A{x:1,y:0}", """
                        declare Bill paid : boolean end
                        rule "R" when A() then insert( new Out( new Bill( true ).isPaid() ? 1 : 0 ) ); end""", "1"),
                Arguments.of("DecimalKeys", "A{x:1,y:0}", """
                        declare Fee amount : BigDecimal @key end
                        rule "R" salience 1 when A() then insertLogical( new Fee( new BigDecimal( "1.5" ) ) ); insertLogical( new Fee( new BigDecimal( "1.50" ) ) ); end
                        rule "S" when accumulate( Fee(); $n : count() ) then insert( new Out( $n.intValue() ) ); end""", "1"),
                Arguments.of("DecimalKeys", "A{x:2,y:0},A{x:20,y:1}", """
                        declare Fee amount : BigDecimal  scale : int @key end
                        rule "R" salience 1 when A( $x : x, $y : y ) then insert( new Fee( BigDecimal.valueOf( $x, $y ), $y ) ); end
                        rule "S" when accumulate( Fee( $a : amount ); $all : collectSet( $a ) ) then insert( new Out( $all.size() ) ); end""", "1"),
                Arguments.of("DecimalKeys", "A{x:2,y:0},A{x:20,y:1}", """
                        declare Fee amount : BigDecimal  scale : int @key end
                        rule "R" salience 1 when A( $x : x, $y : y ) then insert( new Fee( BigDecimal.valueOf( $x, $y ), $y ) ); end
                        rule "S" when groupby( Fee( $a : amount ); $key : $a; $n : count() ) then insert( new Out( $n.intValue() ) ); end""", "2"),
                Arguments.of("JavaComparisons", "A{x:2,y:0}", """
                        rule "R" when A( $x : x ) then insert( new Out( new BigDecimal( "2.0" ).equals( BigDecimal.valueOf( $x ) ) ? 1 : 0 ) ); end""", "1"),
                Arguments.of("Widenings", "A{x:1,y:0}", """
                        rule "R" when A() then insert( new Out( new BigDecimal( 1.1 ).scale() ) ); end""", "1"),
                Arguments.of("CollectedFields", "A{x:1,y:0}", """
                        rule "R" salience 1 when $all : List() from collect( A() ) A( $x : x > 1 ) from $all then insert( new Out( $x ) ); end
                        rule "S" when $a : A( x == 1 ) then modify( $a ) { setX( 5 ) } end""", "5"),
                Arguments.of("BranchMasks", "A{x:1,y:0}", """
                        rule "R" when $a : A( x == 1, y < 7 ) if ( y > 0 ) break[up] then modify( $a ) { setY( 7 ) } then[up] modify( $a ) { setX( 2 ) } end
                        rule "S" when A( y == 7 ) then insert( new Out( 7 ) ); end""", "7"),
                Arguments.of("HeldMatches", "A{x:1,y:0}", """
                        rule "R" salience 1 no-loop when A( $x : x ) then insert( new A( $x + 1, 0 ) ); end
                        rule "S" when $a : A( x == 2 ) then modify( $a ) { setX( 3 ) } insert( new Out( 2 ) ); end""", "2"),
                Arguments.of("HeldMatches", "A{x:1,y:3},B{x:0,y:1},B{x:1,y:3}", """
                        rule "R" activation-group "one" when $b : B() accumulate( B( $y : y ); $sum : sum( $y ); $sum > 2 ) then delete( $b ); end
                        rule "S" salience -1 when B( $x : x < 3 ) accumulate( A( $y : y ); $sum : sum( $y ); $sum > 2 ) then insert( new Out( $x ) ); end
                        rule "T" salience -1 activation-group "one" when B( $x : x < 3 ) accumulate( A( $y : y ); $sum : sum( $y ); $sum > 2 ) then end""", "0"),
                Arguments.of("AlternativeIndexes", "A{x:3,y:0},B{x:3,y:1}", """
                        rule "R" when ( A( $x : x, x > 1 ) or A( $x : y, y > 1 ) ) B( x == $x ) then insert( new Out( $x ) ); end""", "3"),
                Arguments.of("AutoFocus", "A{x:3,y:0}", """
                        rule "Q" when A( $x : x ) then insert( new B( $x, 0 ) ); end
                        rule "R" agenda-group "alarm" auto-focus when B( $x : x ) then insertLogical( new Out( $x ) ); end
                        rule "S" when $b : B( x == 3 ) then modify( $b ) { setX( 4 ) } end""", "4"),
                Arguments.of("LostWithdrawals", "A{x:1,y:2},A{x:2,y:3},A{x:3,y:4}", """
                        declare Path a : int @key  b : int @key end
                        rule "R" salience 2 when A( $x : x, $y : y ) then insertLogical( new Path( $x, $y ) ); end
                        rule "S" salience 2 when Path( $a : a, $b : b ) A( x == $b, $y : y ) then insertLogical( new Path( $a, $y ) ); end
                        rule "T" salience 1 when $a : A( x == 1 ) then delete( $a ); end
                        rule "U" when Path( a == 1, $b : b ) then insert( new Out( $b ) ); end""", ""),
                Arguments.of("QueryArguments", "A{x:1,y:0},A{x:2,y:0},B{x:2,y:0}", """
                        query taken( int $x ) B( x == $x ) end
                        rule "R" when A( $n : x ) not taken( $n; ) then insert( new Out( $n ) ); end""", "1"),
                Arguments.of("WatchedFields", "A{x:1,y:0}", """
                        rule "R" salience 1 when $n : Integer() from accumulate( $a : A(), init( int n = 0; ), action( n += $a.getX(); ), result( n ) )
                        then insertLogical( new Out( $n ) ); end
                        rule "S" when $a : A( x == 1 ) then modify( $a ) { setX( 5 ) } end""", "5"),
                Arguments.of("AlertAbsences", "A{x:1,y:0},B{x:1,y:0}", """
                        rule "R" salience 1 when A( $x : x ) not B( x == $x ) then insert( new Out( $x ) ); end
                        rule "S" when $b : B( x == 1 ) $same : B() then modify( $same ) { setY( 1 ) } modify( $b ) { setX( 2 ) } end""", "1"),
                Arguments.of("KeyedTuples", "A{x:0,y:31},B{x:5,y:5}", """
                        rule "R" salience 2 when B( $x : x, $y : y ) A( x == $x, y == $y ) then insert( new Out( $x ) ); end
                        rule "S" salience 1 when $a : A( x == 0 ) then modify( $a ) { setX( 1 ), setY( 0 ) } end
                        rule "T" when A( x == 1 ) then insert( new B( 1, 0 ) ); end""", "1"),
                Arguments.of("KeyedTuples", "A{x:0,y:0}", """
                        declare Tag name : String end
                        rule "P" salience 3 when A() then insert( "other" ); insert( new Tag( "Aa" ) ); end
                        rule "R" salience 2 when $name : String() Tag( name == $name ) then insert( new Out( 1 ) ); end
                        rule "S" salience 1 when $tag : Tag( name == "Aa" ) then modify( $tag ) { setName( "BB" ) } end
                        rule "T" when Tag( name == "BB" ) then insert( "BB" ); end""", "1"),
                Arguments.of("FreshWitnesses", "A{x:5,y:0},B{x:0,y:0},B{x:9,y:0},B{x:0,y:0},B{x:3,y:0}", """
                        rule "R" salience 2 when A( $x : x ) not B( x + y > $x ) then insert( new Out( $x ) ); end
                        rule "S" salience 1 when $a : A( x == 5 ) then modify( $a ) { setX( 1 ) } end
                        rule "T" when $b : B( x == 9 ) then modify( $b ) { setX( 0 ) } end""", ""),
                Arguments.of("FreshTotals", "A{x:1,y:0},B{x:2,y:8},B{x:1,y:7}", """
                        rule "R" salience 1 when A( $x : x ) $n : Integer() from accumulate( B( x >= $x, $y : y ), init( int n = 0; ), action( n += $y; ), result( n ) )
                        then insertLogical( new Out( $n ) ); end
                        rule "S" when $a : A( x == 1 ) then modify( $a ) { setX( 2 ) } end""", "8"),
                Arguments.of("FreshTotals", "A{x:1,y:0},B{x:1,y:7},B{x:2,y:8}", """
                        rule "R" salience 1 when A( $x : x ) groupby( B( x == $x, $y : y ); $key : $y; $n : count() ) then insertLogical( new Out( $key ) ); end
                        rule "S" when $a : A( x == 1 ) then modify( $a ) { setX( 2 ) } end""", "8"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void plainDroolsFailsWherePonderIsRight(String remedy, String facts, String rules, String n) {
        JsonNode right = Fixtures.json(n.isEmpty() ? "[]" : "[{'type':'Out','n':" + n + "}]");
        assertThat(sorted(OwnRules.decide(OwnRules.pack(TYPES + rules), facts)
                        .answer()
                        .path("facts")))
                .isEqualTo(sorted(right));
        assertThat(plain(
                        List.of(new RuleFile("p/p.drl", OwnRules.HEADER + TYPES + rules)),
                        Fixtures.parse("{\"facts\":[" + OwnRules.json(facts) + "]}")))
                .isNotEqualTo(sorted(right));
    }

    static final String BESIDE_A_SECOND_PACKAGE = TYPES + """
            rule "R" salience 1 when accumulate( A( $x : x ); $n : sum( $x ) ) then insertLogical( new Out( $n ) ); end
            rule "S" when $a : A( x == 1 ) then modify( $a ) { setX( 5 ) } end""";

    @Test
    void plainDroolsLeavesATotalStaleBesideASecondPackage() {
        String rules = BESIDE_A_SECOND_PACKAGE;
        assertThat(OwnRules.answer(rules, "A{x:1,y:0}")).containsExactly("Out(5)");
        List<RuleFile> files = List.of(
                new RuleFile("p/p.drl", OwnRules.HEADER + rules),
                new RuleFile("q/q.drl", "package q; rule \"Q\" when not String() then end"));
        assertThat(plain(files, Fixtures.json("{'facts':[{'type':'A','x':1,'y':0}]}")))
                .as("OneNetwork")
                .containsExactly("{\"type\":\"Out\",\"n\":1}");
    }

    private static List<String> sorted(Iterable<JsonNode> facts) {
        return StreamSupport.stream(facts.spliterator(), false)
                .map(JsonNode::toString)
                .sorted()
                .toList();
    }

    /** Returns the facts of the answer's types, or what went wrong. Only the reading and writing of facts is ours. */
    private static List<String> plain(List<RuleFile> files, JsonNode problem) {
        try {
            KieBase base = PlainDrools.build(files, false);
            Map<FactType, Class<?>> types = PlainDrools.typesOf(files, base);
            try (KieSession session = base.newKieSession()) {
                new FactReader(types).create(ReportsTest.factsIn(problem)).forEach(session::insert);
                if (session.getAgenda().getAgendaGroup("next") != null) {
                    Stream.of("next", "MAIN")
                            .forEach(group ->
                                    session.getAgenda().getAgendaGroup(group).setFocus());
                }
                if (session.fireAllRules(100) == 100) {
                    return List.of("loops");
                }
                return sorted(session.getObjects().stream()
                        .filter(fact -> types.entrySet().stream()
                                .anyMatch(type -> type.getKey().answer()
                                        && type.getValue().isInstance(fact)))
                        .<JsonNode>map(fact -> FactWriter.fact(Snapshot.of(fact)))
                        .toList());
            }
        } catch (RuntimeException e) {
            return List.of(e.toString());
        }
    }
}
