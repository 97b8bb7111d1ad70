package dev.ponder.semantics;

import static dev.ponder.testing.OwnRules.answer;
import static dev.ponder.testing.OwnRules.pack;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.testing.OwnRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Random histories of inserts, modifies and deletes. Whatever a condition's form, what it holds up at the end must be what it
 * gives when the last state is simply given, since then no change can have gone unseen.
 */
@Tag("slow")
class ChangesPropertiesTest {
    private static final String FRAME = """
            declare A @given id : int  x : int  y : int end
            declare B @given id : int  x : int  y : int end
            declare Step @given n : int  of : String  id : int  does : String  to : int  hurry : int end
            declare Seen @answer form : String  id : int  value : Object end
            function boolean above( A a, B b ) { return a.getX() > twice( b ); }
            function int twice( B b ) { return 2 * b.getY() - 2; }
            """;

    /** A step in a hurry comes before the conditions have been tested on the one before it. */
    private static final String STEPS = """
            rule "X of #" salience( $hurry ) when $s : Step( $n : n, $hurry : hurry, of == "#", does == "x" ) not Step( n < $n ) $f : #( id == $s.id ) then modify( $f ) { setX( $s.getTo() ) } delete( $s ); end
            rule "Y of #" salience( $hurry ) when $s : Step( $n : n, $hurry : hurry, of == "#", does == "y" ) not Step( n < $n ) $f : #( id == $s.id ) then modify( $f ) { setY( $s.getTo() ) } delete( $s ); end
            rule "Both of #" salience( $hurry ) when $s : Step( $n : n, $hurry : hurry, of == "#", does == "both" ) not Step( n < $n ) $f : #( id == $s.id ) $a : A( id == 0 )
            then modify( $f ) { setX( $s.getTo() ) } modify( $a ) { setY( $s.getTo() ) } delete( $s ); end
            rule "Drop #" salience( $hurry ) when $s : Step( $n : n, $hurry : hurry, of == "#", does == "drop" ) not Step( n < $n ) $f : #( id == $s.id ) then delete( $f ); delete( $s ); end
            rule "Add #" salience( $hurry ) when $s : Step( $n : n, $hurry : hurry, of == "#", does == "add" ) not Step( n < $n ) then insert( new #( $s.getId(), $s.getTo(), $s.getTo() ) ); delete( $s ); end
            """;

    /** Each follows {@code $a : A( $id : id )}, and may bind {@code $v}. */
    private static final List<String> FORMS = List.of(
            "eval( $a.getX() > 1 )",
            "eval( Math.abs( $a.getX() - $a.getY() ) > 1 )",
            "$b : B() eval( above( $a, $b ) )",
            "B( above( $a, this ) )",
            "B( Math.max( x, 1 ) > y, id == $id )",
            "B( Math.abs( $a.getY() ) == x )",
            "$v : Integer() from Math.max( $a.getX(), $a.getY() )",
            "not B( above( $a, this ) )",
            "not B( x == $a.x )",
            "not B( x > $a.x )",
            "not B( x != $a.x, y + 1 > $a.y )",
            "exists B( x == $a.x, y >= $a.y )",
            "exists B( x + y > $a.x + 2 )",
            "B( x == $a.x, $v : y ) not A( y == $v )",
            "B( x < $a.x, $v : y ) exists A( y == $v )",
            "( B( x == $a.x ) or not B( y == $a.y ) )",
            "B( x == $a.y, y != $a.x, $v : id )",
            "not ( B( x == $a.x, $y : y ) and A( y == $y ) )",
            "exists ( B( x == $a.x, $y : y ) and A( y == $y ) )",
            "exists ( B( x == $a.x, $y : y ) and not A( y == $y ) )",
            "exists ( B( x == $a.x ) or B( y == $a.y ) )",
            "not ( B( x == $a.x ) or B( y == $a.y ) )",
            "forall( $b : B( x == $a.x ) B( this == $b, y > 1 ) )",
            "forall( B( x >= $a.x, y > 0 ) )",
            "forall( B( x == $a.x, $y : y ) A( y == $y ) )",
            "accumulate( B( x >= $a.x, $y : y ); $v : min( $y ) )",
            "accumulate( B( x == $a.x, $y : y ); $v : max( $y ) )",
            "accumulate( B( x >= $a.y, $y : y ); $v : min( $y ), $n : count(); $n > 1 )",
            "accumulate( B( x != $a.x, $y : y ); $v : average( $y ) )",
            "A( this == $a, $k : x ) accumulate( B( $y : y ); $v : sum( $y * $k ) )",
            "accumulate( $b : B( x <= $a.y ); $v : sum( $b.getY() * $a.getX() ) )",
            "accumulate( B( x >= $a.x, $y : y ) and A( y == $y ); $v : max( $y ) )",
            "accumulate( B( x >= $a.x, $y : y ) and not A( y == $y ); $v : sum( $y ) )",
            "accumulate( B( x >= $a.x, $y : y ) and A( y == $y ); $v : count() )",
            "$v : Integer() from accumulate( $b : B( x >= $a.x ), init( int most = 0; ), action( most = Math.max( most, $b.getY() ); ), result( most ) )",
            "List( $v : size() ) from collect( B( x > $a.y ) )",
            "groupby( B( x >= $a.x, $y : y, $x : x ); $key : $y; $v : min( $x ) )",
            "groupby( B( x == $a.x, $y : y, $i : id ); $key : $y; $v : sum( $i ) )");

    @Test
    void whatIsHeldUpAfterAHistoryIsWhatItsLastStateGives() {
        StringBuilder drl = new StringBuilder(FRAME + STEPS.replace("#", "A") + STEPS.replace("#", "B"));
        for (String form : FORMS) {
            drl.append(
                    "rule \"%s\" when $a : A( $id : id ) %1$s then insertLogical( new Seen( \"%1$s\", $id, %s ) ); end\n"
                            .formatted(form, form.contains("$v") ? "$v" : "0"));
        }
        for (String form : FORMS) {
            // The same after a total at the head of a rule, which shares its first node with the verdict.
            drl.append(
                    "rule \"First %s\" when accumulate( B( $z : y ); $id : max( $z + 10 ) ) $a : A( id == 0 ) %1$s then insertLogical( new Seen( \"%1$s\", $id, %s ) ); end\n"
                            .formatted(form, form.contains("$v") ? "$v" : "0"));
        }
        Ponder ponder = pack(drl.toString());
        Random random = new Random(16);
        Set<String> seen = new HashSet<>();
        Map<String, String> wrong = new TreeMap<>();
        for (int trial = 0; trial < Integer.getInteger("seeds", 300); trial++) {
            Map<String, int[]> state = new TreeMap<>();
            for (String fact : List.of("A0", "A1", "B0", "B1", "B2")) {
                state.put(fact, new int[] {random.nextInt(4), random.nextInt(4)});
            }
            List<String> history = new ArrayList<>(facts(state));
            for (int n = 0; n < 6; n++) {
                history.add(step(n, state, random));
            }
            List<String> expected = answer(ponder, String.join(",", facts(state)));
            List<String> found = answer(ponder, String.join(",", history));
            if (trial % 10 == 0) {
                Verification word = ponder.verify(OwnRules.decide(ponder, String.join(",", history)));
                assertThat(word.status()).as(word.message()).isEqualTo(Verification.Status.CERTIFIED);
            }
            for (String form : FORMS) {
                Predicate<String> its = fact -> fact.startsWith("Seen(" + form + ",");
                if (!found.stream()
                        .filter(its)
                        .toList()
                        .equals(expected.stream().filter(its).toList())) {
                    wrong.putIfAbsent(
                            form,
                            history + " gives "
                                    + found.stream()
                                            .filter(its)
                                            .map(fact -> fact.substring(form.length()))
                                            .toList());
                }
            }
            FORMS.stream()
                    .filter(form -> expected.toString().contains(form + ","))
                    .forEach(seen::add);
        }
        assertThat(wrong).isEmpty();
        assertThat(seen).containsAll(FORMS);
    }

    private static List<String> facts(Map<String, int[]> state) {
        return state.entrySet().stream()
                .map(fact -> "%c{id:%c,x:%d,y:%d}"
                        .formatted(
                                fact.getKey().charAt(0),
                                fact.getKey().charAt(1),
                                fact.getValue()[0],
                                fact.getValue()[1]))
                .toList();
    }

    private static String step(int n, Map<String, int[]> state, Random random) {
        String fact = (random.nextBoolean() ? "A" : "B") + random.nextInt(4);
        int to = random.nextInt(4);
        String does = state.containsKey(fact)
                ? List.of("x", "y", "both", "drop").get(random.nextInt(fact.equals("A0") ? 3 : 4))
                : "add";
        switch (does) {
            case "add" -> state.put(fact, new int[] {to, to});
            case "drop" -> state.remove(fact);
            default -> state.get(fact)[does.equals("y") ? 1 : 0] = to;
        }
        if (does.equals("both")) {
            state.get("A0")[1] = to;
        }
        return "Step{n:%d,of:'%c',id:%c,does:'%s',to:%d,hurry:%d}"
                .formatted(n, fact.charAt(0), fact.charAt(1), does, to, random.nextBoolean() ? 1 : -1);
    }
}
