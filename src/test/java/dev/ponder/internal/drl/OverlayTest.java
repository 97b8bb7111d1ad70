package dev.ponder.internal.drl;

import static dev.ponder.testing.Fixtures.COINS_HEADER;
import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.quoted;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static dev.ponder.testing.Fixtures.withRules;
import static dev.ponder.testing.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.coins.CoinProblem;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.model.Mistake;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Proofs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Laying a user's folder over the shipped rules. */
@Tag("slow")
class OverlayTest {
    private static final String SAT_OUT = "A coin that sat out a tilt is genuine";
    private static final String TRUSTED = """
            declare Trusted @given coin : String  years : long = 1L end
            rule "A trusted coin is genuine"
                @explain("{coin} is \\"trusted\\", 可信.") salience -20
            when Trusted( $coin : coin ) then insert( new Genuine( $coin ) ); end
            """;

    @TempDir
    Path folder;

    @Test
    void anEmptyFolderChangesNothing() {
        assertThat(withRules(folder).rules("coins")).isEqualTo(PONDER.rules("coins"));
    }

    @Test
    void anAddedRuleIsAuditedAndTheVerdictWaitsForItWhateverItsSalience() {
        Ponder ponder = withCoinRules(folder, TRUSTED);
        Decision decision = ponder.decide(CoinProblem.builder()
                        .coins("A", "B")
                        .fact("Trusted", Map.of("coin", "A"))
                        .build())
                .decision();

        assertThat(decision.answer().path("coin").asText()).isEqualTo("B");
        assertThat(decision.problem().path("facts")).isEqualTo(json("[{'type':'Trusted','coin':'A','years':1}]"));
        assertThat(decision.rules().custom()).containsExactly("coins/mine.drl");
        assertThat(decision.rules().hash()).isNotEqualTo(PONDER.rules("coins").hash());
        var step = Proofs.stepBy(decision, "A trusted coin is genuine");
        assertThat(step.rule()).isEqualTo(new RuleRef("A trusted coin is genuine", "coins/mine.drl", 3));
        assertThat(step.text()).isEqualTo("A is \"trusted\", 可信.");
        assertThat(ponder.rules("pouring").isShipped()).isTrue();
    }

    @Test
    void twoFilesMayDeclareOneTypeButCheckMindsIfTheyDiffer() {
        write(folder, "coins/also.drl", COINS_HEADER + "declare Trusted @given coin : String  years : long = 1L end");
        Ponder ponder = withCoinRules(folder, TRUSTED);
        assertThat(ponder.decide("coins", quoted("{'coins':['A','B'],'facts':[{'type':'Trusted','coin':'A'}]}"))
                        .status())
                .isEqualTo("identified");
        assertThat(Fixtures.core(ponder).catalog().pack("coins").mistakes()).isEmpty();

        write(folder, "coins/also.drl", COINS_HEADER + "declare Trusted @given coin : String end");
        assertThat(Fixtures.core(withRules(folder)).catalog().pack("coins").mistakes())
                .extracting(Mistake::message)
                .containsExactly(
                        "coins/mine.drl:2: the type Trusted is declared already, at coins/also.drl:2; expected it once");
    }

    @Test
    void aFactConcludedTwiceCountsOnce() {
        Decision decision = withCoinRules(folder, TRUSTED).decide("coins", quoted("""
                {'coins':['A','B','C','D'],'weighings':[{'left':['A'],'right':['B'],'result':'even'}],
                 'facts':[{'type':'Trusted','coin':'A'},{'type':'Trusted','coin':'A'}]}"""));
        assertThat(decision.status()).isEqualTo("ambiguous");
        assertThat(Proofs.stepsOfType(decision, "Genuine")).hasSize(2);
    }

    @Test
    void aProblemBringsOnlyFactsThatAreDeclaredGiven() {
        Ponder ponder =
                withCoinRules(folder, TRUSTED + "declare Secret coin : String end declare Cap @given most : int end");
        Map.of(
                        "{'type':'Genuine','coin':'A'}", "\"Genuine\", which the rules do not declare @given",
                        "{'type':'Secret','coin':'A'}", "\"Secret\", which the rules do not declare @given",
                        "{'type':'Trusted','con':'A'}", "unknown field \"con\" in facts[0]; did you mean \"coin\"?",
                        "{'type':'Cap'}", "facts[0].most is missing",
                        "{'type':'Trusted','coin':'a'}", "marked the unknown coin \"a\"; expected one of A B C",
                        "{'type':'Trusted'}", "facts[0].coin is missing",
                        "{'type':'Trusted','coin':'A','years':1.5}",
                                "facts[0].years is 1.5; expected a value of the type long")
                .forEach((fact, message) -> assertThatThrownBy(
                                () -> ponder.decide("coins", quoted("{'facts':[" + fact + "]}")))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContaining(message));
    }

    @Test
    void aWeighingThatARuleAddsGetsItsTurnButIsNoPartOfAConflict() {
        Decision decision = withCoinRules(folder, """
                rule "Chain" when Weighing( number == 1 ) Weighing( number == 2 )
                then insert( new Weighing( 9, List.of( "A" ), List.of( "C" ), Result.BALANCED ) ); end""")
                .decide(coins("coins: A-C\nA B even\nA B even"))
                .decision();
        assertThat(Proofs.stepBy(decision, "Chain").type()).isEqualTo("Weighing");
        assertThat(decision.answer().path("conflict")).isEqualTo(json("[1,2]"));
    }

    @Test
    void turningARuleOffTakesItsConclusionsAway() {
        Decision decision = withCoinRules(folder, "rule \"" + SAT_OUT + "\" enabled false when then end")
                .decide(coins(SAMPLE))
                .decision();
        assertThat(decision.status()).isEqualTo("ambiguous");
        assertThat(decision.answer().at("/marks/L").asText()).isEqualTo("unknown");
        assertThat(decision.rules().off()).containsExactly(SAT_OUT);
    }

    @Test
    void aRuleWithAShippedNameReplacesItAndNoOtherLineMoves() {
        Decision decision = withCoinRules(
                        folder,
                        "rule \"" + SAT_OUT + "\" when Coin( name == \"L\" ) then insert( new Genuine( \"L\" ) ); end")
                .decide(coins(SAMPLE))
                .decision();
        String later = "A coin in the high pan can only be light";
        assertThat(Proofs.stepBy(decision, SAT_OUT).rule().place()).isEqualTo("coins/mine.drl:2");
        assertThat(Proofs.stepBy(decision, later).rule())
                .isEqualTo(Proofs.stepBy(PONDER.decide(coins(SAMPLE)).decision(), later)
                        .rule());
        assertThat(decision.rules().off()).containsExactly(SAT_OUT);
    }

    @Test
    void aFileWithAShippedPathReplacesThatFile() throws IOException {
        String shipped = Files.readString(Path.of("rules/coins/marks.drl"));
        write(folder, "coins/marks.drl", "\ufeff" + shipped.replace("\n", "\r\n"));
        assertThat(withRules(folder).rules("coins"))
                .as("a BOM and CRLF are no change")
                .isEqualTo(PONDER.rules("coins"));

        write(folder, "coins/marks.drl", shipped.replaceFirst("(?s)rule \"" + SAT_OUT + "\".*?\nend\n", ""));
        var rules = withRules(folder).rules("coins");
        assertThat(rules.custom()).containsExactly("coins/marks.drl");
        assertThat(rules.off()).containsExactly(SAT_OUT);
    }

    @Test
    void rulesThatReachNoVerdictAreAnErrorAndNotAnAnswer() {
        Ponder ponder = withRules(write(folder, "coins/verdict.drl", ""));
        assertThatThrownBy(() -> ponder.decide(coins(SAMPLE)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContaining("without a verdict");
    }

    @Test
    void tiesGoByRuleNameWhateverTheFilesAreCalled() {
        String rule = COINS_HEADER + "rule \"%s\" when Coin( name == \"A\" ) then insert( new Genuine( \"A\" ) ); end";
        for (String[] files : new String[][] {{"x", "y"}, {"y", "x"}}) {
            write(folder, "coins/" + files[0] + ".drl", rule.formatted("First"));
            write(folder, "coins/" + files[1] + ".drl", rule.formatted("Second").replace("mine", "other"));
            Decision decision = withRules(folder).decide(coins("coins: A,B")).decision();
            assertThat(Proofs.stepsOfType(decision, "Genuine").get(0).rule().name())
                    .isEqualTo("First");
        }
    }

    @Test
    void aMisplacedFileIsNeverSilentlyLeftOut() {
        assertThatThrownBy(() -> withRules(write(folder.resolve("1"), "coin/x.drl", "")))
                .hasMessageStartingWith("coin/x.drl: there is no pack \"coin\"")
                .hasMessageContaining("in the subfolder coins");
        assertThatThrownBy(() -> withRules(Path.of("examples/rules")))
                .as("a folder of rules folders")
                .hasMessageStartingWith("lab-records/weighings/recalibration.drl: there is no pack");
        assertThatThrownBy(() -> withRules(write(folder.resolve("2"), "x.drl", "")))
                .hasMessageStartingWith("x.drl: this file is in no pack");
        assertThatThrownBy(() -> withRules(folder.resolve("3"))).hasMessageContaining("there is no such folder");
    }
}
