package dev.ponder.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes rules as a program for Drools: what they give hangs on the order of every firing. */
public final class RandomPrograms {
    private static final String TYPES = """
            global List said;
            declare A @given @answer x : int  y : int end
            declare B @given @answer x : int  y : int end
            declare C @answer x : int @key  y : int @key end
            """;

    private final Random random;

    public RandomPrograms(long seed) {
        this.random = new Random(seed);
    }

    /** It has the global list said, and a rule in the group first. */
    public String rules() {
        StringBuilder drl = new StringBuilder(TYPES);
        for (int i = 0; i < 9; i++) {
            String own = pick("A", "B");
            drl.append("rule \"" + pick("a", "m", "z") + i + "\" "
                    + pick("", "", "", "salience 1", "salience -1", "salience( $x )")
                    + " " + pick("", "", "no-loop", "lock-on-active", "activation-group \"one\"") + " "
                    + (i == 0
                            ? "agenda-group \"first\""
                            : pick("", "", "", "", "agenda-group \"first\"", "agenda-group \"alarm\" auto-focus"))
                    + "\nwhen $f : " + own + "( $x : x, $y : y" + pick("", ", x < 3", ", y > 0", ", x != y") + " ) "
                    + condition()
                    + "\nthen said.add( \"" + i + ":\" + $x + $y ); " + action() + " end\n");
        }
        return drl.toString();
    }

    private String condition() {
        String other = pick("A", "B", "C");
        return pick(
                "",
                "",
                other + "( x == $y )",
                other + "( y > $x )",
                "not " + other + "( x == $y, y > 1 )",
                "exists " + other + "( y == $x )",
                "accumulate( " + other + "( $v : y ); $sum : sum( $v ); $sum > 2 )",
                "( A( x == 1 ) or C( y == $y ) )");
    }

    private String action() {
        return pick(
                "",
                "insert( new C( $x, $y ) );",
                "insert( new C( $y, 1 ) );",
                "insertLogical( new C( $x, 7 ) );",
                "insertLogical( new C( $y, $x ) );",
                "delete( $f );",
                "if ( $x < 4 ) { modify( $f ) { setX( $x + 1 ) } }",
                "if ( $y < 3 ) { modify( $f ) { setY( $y + 2 ) } }",
                "if ( $x + $y == 5 ) { drools.halt(); }",
                "drools.setFocus( \"first\" );");
    }

    public JsonNode problem() {
        return Fixtures.parse("{\"facts\":["
                + OwnRules.json(IntStream.range(0, random.nextInt(6))
                        .mapToObj(i -> pick("A", "B") + "{x:" + random.nextInt(4) + ",y:" + random.nextInt(4) + "}")
                        .collect(Collectors.joining(",")))
                + "]}");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
