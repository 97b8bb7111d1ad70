package dev.ponder.app.cli;

import static dev.ponder.testing.Fixtures.COINS_HEADER;
import static dev.ponder.testing.Fixtures.POURING_HEADER;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.parse;
import static dev.ponder.testing.Fixtures.quoted;
import static dev.ponder.testing.Fixtures.withRules;
import static dev.ponder.testing.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class RulesCommandsTest {
    private static final String SAT_OUT = "A coin that sat out a tilt is genuine";
    private static final String BOTH_WAYS = "A coin that went both ways is genuine";

    @TempDir
    Path folder;

    @TempDir
    Path other;

    private Outcome rules(String... args) {
        return piped("", args);
    }

    private Outcome piped(String input, String... args) {
        return Outcome.of(
                input,
                Stream.concat(Stream.of("rules", "--rules", folder.toString()), Stream.of(args))
                        .toArray(String[]::new));
    }

    private void replaceOneRuleAndTurnOffAnother() {
        write(folder, "coins/mine.drl", COINS_HEADER + """
                declare Tag @given coin : String  tags : List<String> = null end
                rule "%s" enabled false when then end
                rule "%s"
                    @explain("Mine: {coin}.")
                when Light( $coin : coin ) Heavy( coin == $coin ) then insert( new Genuine( $coin ) ); end
                """.formatted(SAT_OUT, BOTH_WAYS));
    }

    @Test
    void listTellsWhatReplacesWhatAndTheFieldsOfFacts() {
        replaceOneRuleAndTurnOffAnother();
        assertThat(rules("list", "coins").out().replaceAll(" +", " "))
                .contains("coins/mine.drl:4 " + BOTH_WAYS + "\n \"Mine: {coin}.\"")
                .contains("\"" + SAT_OUT + "\" is turned off at coins/mine.drl:3")
                .contains("\"" + BOTH_WAYS + "\" is replaced by coins/mine.drl:4")
                .contains("Tag( coin : String, tags : List<String> = null ) @given")
                .contains("dev.ponder.coins Genuine( coin : String, coins : List<String> )")
                .doesNotContain("pouring");
        assertThat(parse(rules("list", "coins", "--format", "json").out())
                        .path("replaced")
                        .findValuesAsText("how"))
                .containsExactly("off", "replaced");
    }

    @Test
    void showFindsARuleByNameOrByAnyOfItsLines() {
        replaceOneRuleAndTurnOffAnother();
        assertThat(rules("show", BOTH_WAYS).out())
                .startsWith("// coins/mine.drl:4\nrule \"" + BOTH_WAYS + "\"\n")
                .endsWith("end\n")
                .isEqualTo(rules("show", "mine.drl:6").out());
        assertThat(rules("show", SAT_OUT).out()).contains("is turned off at coins/mine.drl:3", "Weighing( tilted )");
        assertThat(rules("show", "The first layer holds the start").out()).containsOnlyOnce("search/agenda.drl");
        assertThat(rules("show", "coins/mine.drl:1").err()).contains("this line is in no rule");
        assertThat(rules("show", "both ways"))
                .isEqualTo(new Outcome(
                        2, "", "ponder: there is no rule \"both ways\"; did you mean \"" + BOTH_WAYS + "\"?\n"));
    }

    @Test
    void anExportStandsForItsSourcesAndOverwritesNothing() {
        replaceOneRuleAndTurnOffAnother();
        write(folder, "coins/cases/mine.yaml", "{problem: {coins: [A]}, expect: {coin: A}}");
        assertThat(rules("export", other.toString()).exit()).isZero();

        assertThat(withRules(other).rules("coins").hash())
                .isEqualTo(withRules(folder).rules("coins").hash());
        assertThat(Fixtures.core(withRules(other))
                        .catalog()
                        .pack("pouring")
                        .source()
                        .ref()
                        .isShipped())
                .isTrue();
        Outcome tested = Outcome.of("", "rules", "test", "coins", "--strict", "--rules", other.toString());
        assertThat(tested.exit()).as(tested.toString()).isZero();

        write(other, "pouring/moves.drl", "// my work");
        assertThat(rules("export", other.toString()).err()).contains("moves.drl: this file would be overwritten");
        assertThat(other.resolve("pouring/moves.drl")).hasContent("// my work");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cases/mine.yaml", "coin/cases/mine.yaml"})
    void misplacedCasesAreAnErrorAndNotAPass(String path) {
        write(folder, path, "{problem: {}, expect: {status: identified}}");
        assertThat(rules("test"))
                .matches(outcome -> outcome.exit() == 2 && outcome.err().contains(path + ": there is no pack"));
    }

    @Test
    void checkPrintsEveryMistakeWithItsLine() {
        write(
                folder,
                "coins/mine.drl",
                COINS_HEADER + "rule \"A\" when Coyn() then end\nrule \"B\" @explain(\"{what}\") when Coin() then end");
        assertThat(rules("check")).isEqualTo(new Outcome(2, "", """
                coins/mine.drl:2: there is no type "Coyn"; did you mean "Coin"?
                    2 | rule "A" when Coyn() then end
                coins/mine.drl:3: @explain names {what}, but the rule neither binds nor concludes "what"
                    3 | rule "B" @explain("{what}") when Coin() then end
                coins: 2 mistakes.
                """));
        assertThat(parse(rules("check", "--format", "json").out()).findValuesAsText("line"))
                .containsExactly("2", "3");
    }

    @Test
    void checkFindsAnUnsoundRuleEvenBehindATypeOfItsOwn() {
        write(folder, "coins/mine.drl", COINS_HEADER + """
                declare Sank coin : String @key end
                rule "Sank" when Coin( $coin : name ) Weighing( number == 3, lowPan contains $coin ) then insert( new Sank( $coin ) ); end
                rule "Cleared" when Sank( $coin : coin ) then insert( new Genuine( $coin ) ); end""");
        Outcome outcome = rules("check", "--format", "json");
        JsonNode report = parse(outcome.out());
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(report.path("rules").findValuesAsText("name")).containsExactly("Sank", "Cleared");
        String problem = report.path("problem").toString();
        assertThat(withRules(folder)
                        .decide("coins", problem)
                        .answer()
                        .path("candidates")
                        .size())
                .isLessThan(Fixtures.PONDER
                        .decide("coins", problem)
                        .answer()
                        .path("candidates")
                        .size());
    }

    @Test
    void checkPassesASoundRuleAndSaysWhatItCouldNotTry() {
        write(folder, "coins/mine.drl", COINS_HEADER + """
                rule "Sound" salience 9 when Coins( fake == Fake.LIGHT ) Coin( $coin : name ) Weighing( lowPan contains $coin )
                then insert( new Genuine( $coin ) ); end
                rule "Idle" when Coin( name == "Z" ) then insert( new Genuine( "Z" ) ); end""");
        Outcome outcome = rules("check");
        assertThat(outcome.exit()).isZero();
        assertThat(outcome.out())
                .contains("rejects none")
                .endsWith(
                        "decisions.\n  its decisions can be certified\n  never fired, so not tried: Idle  coins/mine.drl:4\n");
    }

    @Test
    void checkShowsTheProblemOnWhichARuleThrows() {
        write(
                folder,
                "pouring/mine.drl",
                POURING_HEADER + "rule \"Spill\" when $s : Amounts() $v : Vessel() then $s.plus( $v, 1 ); end");
        Outcome outcome = rules("check");
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("on the problem {\"vessels\"", "\"Spill\" (pouring/mine.drl:2) threw");
    }

    @Test
    void diffBlamesTheRuleThatMattersAndNotAHarmlessOne() {
        write(folder, "coins/mine.drl", COINS_HEADER + """
                rule "%s" enabled false when then end
                rule "Harmless" salience 9 when Coin( $coin : name ) Weighing( balanced, onScale contains $coin )
                then insert( new Genuine( $coin ) ); end""".formatted(BOTH_WAYS));
        String problems = quoted("""
                {'coins':['A','B','C'],'weighings':[{'left':['A'],'right':['B'],'result':'even'}]}
                {'coins':['A','B','C','D'],'fake':'light','weighings':[{'left':['C'],'right':['D'],'result':'even'},{'left':['A'],'right':['B'],'result':'up'}]}
                """);
        Outcome outcome = piped(problems, "diff", "coins", "-", "--format", "json");
        List<JsonNode> lines = outcome.out().lines().map(Fixtures::parse).toList();
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0).path("place").asText()).isEqualTo("standard input, line 2");
        assertThat(lines.get(0).findValuesAsText("status")).containsExactly("identified", "ambiguous");
        assertThat(lines.get(0).path("rules").findValuesAsText("name")).containsExactly(BOTH_WAYS);
        assertThat(lines.get(1).path("compared").asInt()).isEqualTo(2);
    }

    @Test
    void diffSeesNoChangeInWordingAndSeesAMoveTurnedOff() {
        write(
                folder,
                "pouring/mine.drl",
                "// This alone makes the shortcuts stand down, and so rewords their answers.");
        assertThat(rules("diff", "--generate", "100"))
                .matches(same -> same.exit() == 0 && same.out().startsWith("pouring: none of"));

        write(folder, "pouring/mine.drl", "rule \"Empty a vessel down the drain\" enabled false when then end");
        Outcome outcome = rules("diff", "--generate", "100");
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out())
                .contains("after:  Impossible.")
                .containsPattern("\\d+ by: Empty a vessel down the drain .*removed");
    }

    @Test
    void diffComparesTwoVersionsOfAPackOnItsCases() {
        write(
                folder,
                "river/off.drl",
                "rule \"Guards may not be outnumbered on either bank\" enabled false when then end");
        String river = "examples/rules/river-crossing";
        Outcome outcome =
                Outcome.of("", "rules", "diff", "--against", river, "--rules", river, "--rules", folder.toString());
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out())
                .contains("before: Solved in 11 moves.\n  after:  Solved in 9 moves.\n  rule:   Guards may not");
        assertThat(Outcome.of("", "rules", "diff", "--rules", river).err()).contains("--against");
    }

    @Test
    void diffGoesOnPastABadProblemAndNeverTakesALimitForAChange() {
        write(folder, "pouring/mine.drl", "");
        String problems = quoted(
                "{'vesels':[]}\n{'vessels':[{'capacity':99,'amount':99},{'capacity':1},{'capacity':98}],'goal':{'split':2}}\n");
        Outcome outcome = piped(problems, "diff", "pouring", "-", "--max-states", "5", "--format", "json");
        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.out()
                        .lines()
                        .map(Fixtures::parse)
                        .map(line -> line.at("/error/code").asText()))
                .containsExactly("bad-input", "limit", "");
        assertThat(outcome.out()).endsWith(json("{'pack':'pouring','compared':0,'changed':0,'rules':[]}") + "\n");
    }
}
