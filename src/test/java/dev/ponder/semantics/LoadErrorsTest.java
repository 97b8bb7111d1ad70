package dev.ponder.semantics;

import static dev.ponder.testing.OwnRules.answer;
import static dev.ponder.testing.OwnRules.pack;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What can mean two things, or cannot be meant, stops every load at its place. */
@Tag("slow")
class LoadErrorsTest {
    private static final String TYPES =
            "declare In @given n : int  text : String  tags : List<String> end declare Out @answer n : int end\n";
    private static final String IN = "In{n:1,text:'9',tags:['a']}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            declare Other @anser n : int end                                          | @anser does nothing; did you mean @answer?
            declare Other n : int @answer end                                         | @answer does nothing here; expected it on a type
            declare Other @given n : int @minimum( 0 ) end                            | did you mean @min?
            rule "R" agenda-group "later" when In() then end                          | nothing gives the group "later" the focus
            rule "R" when In( $n : n ) Out( $n : n ) then end                         | "$n" is bound already
            rule "R" when In( v : n ) Out( v : n ) then end                           | "v" is bound already
            rule "R" when In( text < 20 ) then end                                    | expected new java.math.BigDecimal( text ) < 20
            rule "R" when In( text in ( 1, 2 ) ) then end                             | compares text, which is text, with a number
            rule "R" when In( $t : text ) In( n == $t ) then end                      | expected n == new java.math.BigDecimal( $t )
            rule "R" when In( $t : text ) eval( $t > 5 ) then end                     | compares $t, which is text, with a number
            rule "R" when $in : In() eval( $in.getN() > 0 ) then $in.setN( 0 ); end   | expected modify( $in ) { setN( 0 ) }
            rule "R" when In( $a : n ) In( $b : n ) if ( $a > $b ) do[ x ] then then[ x ] end | tests $a in an if
            rule "R" when In( $a : n ) In( $b : ( n + $a ) ) then end                 | such as $b : Number() from
            rule "R" when In() then insert( new Out( 1 ) ); end rule "S" when List( size > 1 ) from collect( Out() ) then end | n : int @key
            rule "R" when In() then insert( new Out( 1 ) ); end rule "S" when accumulate( Out(); $n : count() ) then end | counts or adds up Out
            declare Of in_ : In end rule "R" when $in : In( n < 5 ) then modify( $in ) { setN( 5 ) } insert( new Of( $in ) ); end rule "S" when Of( in_.n > 1 ) then end | reads in_.n, and would not see a modify
            rule "R" when In( $g : n * 2 > 5 ) then end                               | to the first operand alone
            declare Other @given s : String @min( 0 ) end                             | @min on s needs a number
            declare Other @given n : int @min( 5 ) @max( 1 ) end                      | is above its @max
            declare Other @given n : int = 9 @max( 1 ) end                            | rules out its default, 9
            declare Other @given n : int @oneOf( "a" ) end                            | has a value that is no Integer
            declare Other n : int @max( 1 ) end                                       | none can bring Other
            """)
    void isRefusedOnEveryLoadAndByTheCheck(String drl, String cause) {
        Ponder ponder = pack(TYPES + drl);
        assertThatThrownBy(() -> answer(ponder, IN))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageStartingWith("p/p.drl:3: ")
                .hasMessageContaining(cause);
        assertThat(Fixtures.core(ponder).catalog().pack("p").mistakes())
                .singleElement()
                .satisfies(mistake -> assertThat(mistake.cause()).contains(cause));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rule 'R' when In( new java.math.BigDecimal( text ) < 20 ) then insert( new Out( 1 ) ); end",
                "rule 'R' when In( n == \"1\", text != \"\" + 8, text matches \"[0-9]\" ) then insert( new Out( 1 ) ); end",
                "rule 'R' when In( $a : n ) In( $n : n ) $b : Number() from ( $a * $n ) then insert( new Out( $b.intValue() ) ); end",
                "rule 'R' when $in : In( n > 0 ) then $in.setText( \"read by none\" ); insert( new Out( 1 ) ); end",
                "rule 'R' when $in : In( n > 0 ) then $in.setN( 0 ); update( $in ); insert( new Out( 1 ) ); end",
                "rule 'R' @author(\"x\") @main when In( (int) 1.5 == n, n / 2 > 0.4 ) then insert( new Out( 1 ) ); end",
                "rule 'R' when In() then insert( new Out( 1 ) ); end rule 'S' when accumulate( Out( $n : n ); $m : max( $n ) ) then end",
            })
    void whatCanMeanOnlyOneThingLoads(String drl) {
        assertThat(answer(TYPES + drl, IN)).containsExactly("Out(1)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $in.getTags().add( "b" );                            | "R" (p/p.drl:3) changed the field tags of In unseen
            insert( new Out( $in.getN() + Integer.MAX_VALUE ) ); | 2147483648 does not fit an int
            int sum = Integer.MAX_VALUE; sum += $in.getN();      | 2147483648 does not fit an int
            """)
    void whatOnlyARunShowsFailsThatRun(String consequence, String cause) {
        assertThatThrownBy(() -> answer(
                        TYPES + "rule \"R\" when $in : In( tags contains \"a\" ) then " + consequence + " end", IN))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aRefusedBuildLeavesNothingBehindForTheNext() {
        assertThatThrownBy(() -> answer(TYPES + "rule \"R\" when In( text < 20 ) then end", IN))
                .isInstanceOf(RuleFailureException.class);
        assertThat(answer(
                        TYPES.replace("text : String", "text : int")
                                + "rule \"R\" when In( $t : text < 20 ) then insert( new Out( $t ) ); end",
                        "In{n:1,text:9,tags:[]}"))
                .containsExactly("Out(9)");
    }

    @Test
    void aProblemOutsideItsBoundsIsRefusedWithItsPointer() {
        Ponder ponder = pack("""
                declare enum Tier GOLD, PLAIN, LEAD; end
                declare Home zip : String @oneOf( "10", "20 b" ) end
                declare Person age : int @min( 0 ) @max( 130 ) end
                declare Applicant extends Person @given @answer
                    income : BigDecimal @min( -0.5 );
                    tier : Tier = Tier.GOLD @oneOf( GOLD, Tier.PLAIN )
                    marks : List<Integer> @max( 5 )
                    home : Home
                end""");
        String good = "Applicant{age:130,income:-0.50,tier:'PLAIN',marks:[1,5],home:{zip:'20 b'}}";
        assertThat(answer(ponder, good)).hasSize(1);
        for (String[] fault : new String[][] {
            {"130", "340", "/age", "at most 130"},
            {"130", "-1", "/age", "at least 0"},
            {"-0.50", "-0.51", "/income", "at least -0.5"},
            {"PLAIN", "LEAD", "/tier", "GOLD or Tier.PLAIN"},
            {"1,5", "1,6", "/marks/1", "at most 5"},
            {"20 b", "20", "/home/zip", "\"10\" or \"20 b\""}
        }) {
            assertThatThrownBy(() -> answer(ponder, good.replace(fault[0], fault[1])))
                    .hasMessageEndingWith("expected " + fault[3])
                    .isInstanceOfSatisfying(
                            BadInputException.class,
                            refused -> assertThat(refused.pointer()).contains("/facts/0" + fault[2]));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pour/level.drl            | there is no pack "pour"
            pouring/level.drl.txt     | expected the name level.drl
            pouring/level.DRL copy    | expected the name level.drl
            pouring/level.txt         | expected the name level.drl
            pouring/level.dlr         | expected the name level.drl
            pouring/more/level        | expected the name level.drl
            pouring/rates.dmn         | rules in this form are not loaded
            """)
    void rulesThatWouldBeLeftOutAreRefused(String path, String cause) {
        Fixtures.write(
                folder,
                path,
                "// Mine\npackage mine;\nrule \"Fill a vessel from the tap\" enabled false when then end\n");
        assertThatThrownBy(() -> Fixtures.withRules(folder))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageStartingWith(path)
                .hasMessageContaining(cause);
    }

    @Test
    void backupsAndNotesArePassedOver() {
        for (String name :
                List.of("a.drl.bak", "a.drl~", "a.drl.orig", "a.drl.off", "#a.drl#", "~$a.drl.xlsx", "README.md")) {
            Fixtures.write(folder, "pouring/" + name, "rule \"Broken\" when");
        }
        Fixtures.write(folder, "pouring/notes.txt", "The rule \"Fill\" is ours.");
        assertThat(Fixtures.withRules(folder).packs()).containsExactly("coins", "pouring", "fakes");
    }
}
