package dev.ponder.check;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.parse;
import static dev.ponder.testing.Fixtures.quoted;
import static dev.ponder.testing.Fixtures.vessels;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static dev.ponder.testing.Fixtures.withPouringRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Ponder;
import dev.ponder.check.Verification.Status;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.limits.Limits;
import dev.ponder.testing.RandomProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class CheckerTest {
    private static final Checker CHECKER = new Checker();
    private static final String TRUSTED = """
            declare Trusted @given coin : String end
            rule "Trust" when Trusted( $coin : coin ) then insert( new Genuine( $coin ) ); end""";

    @TempDir
    Path folder;

    static void assertWord(Verification result, Status status, String... inMessage) {
        assertThat(result.status()).as(result.message()).isEqualTo(status);
        Stream.of(inMessage).forEach(part -> assertThat(result.message()).contains(part));
    }

    private static void assertWord(Decision decision, Status status, String... inMessage) {
        assertWord(CHECKER.verify(decision), status, inMessage);
        assertWord(CHECKER.verify(decision.toJson()), status, inMessage);
    }

    /** The checker vouches for the facts by itself, and needs the rules only for the sentences. */
    private static void assertVouchedFor(Ponder ponder, Decision decision) {
        assertWord(decision, Status.TRACED, "is right", "its sentences cannot be checked");
        assertWord(ponder.verify(decision), Status.CERTIFIED, "is right");
    }

    @Test
    void certifiesTrueDecisionsOfBothPacks() {
        Random random = new Random(3);
        for (int i = 0; i < 2_500; i++) {
            assertWord(PONDER.decide(RandomProblems.coins(random)).decision(), Status.CERTIFIED);
            assertWord(PONDER.decide(RandomProblems.pouring(random)).decision(), Status.CERTIFIED);
        }
    }

    /** These are older than any rules that are built in, so only their facts can be checked. */
    @Test
    void vouchesForDecisionsSavedInFormat1() throws IOException {
        List<String> saved = Files.readAllLines(Path.of("src/test/resources/format-1/decisions.jsonl"));
        assertThat(saved).hasSize(7);
        for (String line : saved) {
            assertWord(CHECKER.verify(line), Status.TRACED, "is right", "its sentences cannot be checked");
            assertThat(Decision.fromJson(line).toJson()).isEqualTo(line);
        }
    }

    @Test
    void aSoundCustomRuleIsCertified() {
        Ponder ponder = withCoinRules(folder, """
                rule "Mine" salience 10 when Coin( $coin : name ) exists Weighing( balanced, onScale contains $coin )
                then insert( new Genuine( $coin ) ); end""");
        Decision decision = ponder.decide(coins(SAMPLE)).decision();
        assertThat(decision.toJson()).contains("\"name\":\"Mine\"");
        assertVouchedFor(ponder, decision);
    }

    @Test
    void anUnsoundCustomRuleIsRejectedEvenWhenTheAnswerIsRight() {
        Decision decision = withCoinRules(folder, """
                rule "Hunch" salience 10 when Coin( name == "A" ) then insert( new Genuine( "A" ) ); end""").decide(coins(SAMPLE)).decision();
        assertThat(decision.answer().path("coin").asText()).isEqualTo("K");
        assertWord(decision, Status.REJECTED, "(Genuine, coins/mine.drl:2) does not follow", "A light agrees");
    }

    @Test
    void aUsersFactIsTracedOnlyWhereTheProofRestsOnIt() {
        var ponder = withCoinRules(folder, TRUSTED);
        Decision trusting =
                ponder.decide("coins", quoted("{'coins':['A','B'],'facts':[{'type':'Trusted','coin':'A'}]}"));
        assertWord(trusting, Status.TRACED, "Trusted");
        assertVouchedFor(ponder, ponder.decide(coins(SAMPLE)).decision());

        ObjectNode altered = (ObjectNode) parse(trusting.toJson());
        ((ObjectNode) altered.get("answer")).put("coin", "A");
        assertWord(CHECKER.verify(altered), Status.REJECTED, "the answer's coin");
    }

    @Test
    void anAbsenceIsTracedOnlyIfItIsOfAUsersType() {
        String rule =
                "declare Doubt end rule \"R\" when Coin( name == \"A\" ) not %s then insert( new Genuine( \"A\" ) ); end";
        assertWord(
                withCoinRules(folder, rule.formatted("Doubt()"))
                        .decide(coins(""))
                        .decision(),
                Status.TRACED,
                "absence");
        assertWord(
                withCoinRules(folder, rule.formatted("Heavy( coin == \"Doubt(\" )"))
                        .decide(coins(""))
                        .decision(),
                Status.REJECTED);
    }

    @Test
    void shippedRulesExcuseNoMadeUpRuleOrFact() {
        String sample = PONDER.decide(coins(SAMPLE)).decision().toJson();
        assertWord(
                CHECKER.verify(sample.replace("\"off\":[]", "\"off\":[\"An odd total cannot be halved\"]")),
                Status.REJECTED,
                "no such rule");
        assertWord(
                CHECKER.verify(sample.replace("\"advise\":false", "\"facts\":[{\"type\":\"Junk\"}]")),
                Status.REJECTED,
                "Junk");
        assertWord(
                CHECKER.verify(sample.replace("so K is false", "so L is false")),
                Status.REJECTED,
                "its sentence is not");
    }

    @Test
    void aProblemCannotBringItsOwnConclusion() {
        Decision trusting = withCoinRules(folder, TRUSTED)
                .decide("coins", quoted("{'coins':['A','B'],'facts':[{'type':'Trusted','coin':'A'}]}"));
        assertWord(
                CHECKER.verify(trusting.toJson().replace("Trusted", "Genuine")),
                Status.REJECTED,
                "only rules may conclude");
    }

    @Test
    void aRuleThatIsOffExcusesAWeakerAnswerAndACustomFileAloneDoesNot() {
        var ponder =
                withCoinRules(folder, "rule \"A coin that sat out a tilt is genuine\" enabled false when then end");
        Decision weaker = ponder.decide(coins(SAMPLE)).decision();
        assertWord(weaker, Status.TRACED, "is off", "L light is listed, but weighing 2 rules it out");
        assertVouchedFor(ponder, ponder.decide(coins("coins: A-L\nA B even")).decision());

        ObjectNode hidden = (ObjectNode) parse(weaker.toJson());
        ((ArrayNode) hidden.at("/rules/off")).removeAll();
        assertWord(CHECKER.verify(hidden), Status.REJECTED, "not exact");
    }

    @Test
    void aCustomMoveBanOrGoalThatFiredIsTraced() {
        var ponder = withPouringRules(folder, """
                declare Note end
                rule "Note" when Vessels() then insert( new Note() ); end
                rule "Leak" when Vessel( capacity == 6, name == "A" ) $state : Amounts() $a : Vessel( name == "A", $state.of( this ) > 0 )
                then insert( new Move( $state, $state.minus( $a, 1 ) ) ); end
                rule "Ban" when Vessel( capacity == 8 ) $move : Move( cost == 5 ) then insert( new Ban( $move ) ); end
                rule "Enough" when Vessel( capacity == 10 ) $state : Amounts() then insert( new Goal( $state ) ); end""");
        assertWord(ponder.decide(vessels(6).measure(4).build()).decision(), Status.TRACED, "custom rule");
        assertWord(ponder.decide(vessels(8, 5, 3).build()).decision(), Status.TRACED, "\"Ban\"");
        assertWord(ponder.decide(vessels(10, 7, 3).build()).decision(), Status.TRACED, "custom rule");
        assertVouchedFor(ponder, ponder.decide(vessels(4, 1, 3).build()).decision());
    }

    @Test
    void aCustomRefutationIsCheckedBySearching() {
        var ponder = withPouringRules(folder, "rule \"Give up\" when Measure() then insert( new Refuted() ); end");
        assertVouchedFor(
                ponder, ponder.decide(vessels(8, 5, 3).measure(9).build()).decision());
        assertWord(
                ponder.decide(vessels(8, 5, 3).measure(5).build()).decision(),
                Status.REJECTED,
                "1 move, by 8,0,0 3,5,0");
    }

    @Test
    void anUnknownPackIsTraced() {
        String decision = """
                {'format':1,'pack':'pools','rules':{'hash':'sha256:0','custom':['pools/a.drl'],'off':[]},
                 'problem':{'facts':[{'type':'Pool'}]},'answer':{'status':'concluded'},
                 'proof':[{'id':1,'fact':{'type':'Pool'},'text':'.'},
                          {'id':2,'fact':{'type':'Done'},'from':[%d],'rule':{'name':'R','file':'pools/a.drl','line':1},'text':'.'}]}""";
        assertWord(CHECKER.verify(json(decision.formatted(1))), Status.TRACED, "pools");
        assertWord(CHECKER.verify(json(decision.formatted(2))), Status.REJECTED, "not an earlier step");
    }

    @Test
    void aCheckThatIsCutShortIsUnchecked() {
        Decision plan = PONDER.decide(vessels(8, 5, 3).build()).decision();
        assertWord(new Checker(Limits.DEFAULT.withMaxStates(5)).verify(plan), Status.UNCHECKED, "limit of 5 states");
        Checker hurried = new Checker(Limits.DEFAULT.withTimeout(Duration.ofNanos(1)));
        assertWord(hurried.verify(PONDER.decide(coins(SAMPLE)).decision()), Status.UNCHECKED, "time limit");
    }

    @Test
    void aShortcutIsCertifiedWithoutASearch() {
        Checker small = new Checker(Limits.DEFAULT.withMaxStates(1));
        assertWord(
                small.verify(PONDER.decide(vessels(999_999_999, 1, 7).build()).decision()), Status.CERTIFIED);
        assertWord(
                small.verify(PONDER.decide(vessels(999_999_998, 2, 8).build()).decision()), Status.CERTIFIED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "nonsense",
                "[]",
                "{'coins':['A']}",
                "{'error':{'code':'limit'}}",
                "{'format':3,'pack':'coins','answer':{}}"
            })
    void whatIsNotADecisionIsBadInput(String text) {
        assertThatThrownBy(() -> CHECKER.verify(quoted(text))).isInstanceOf(BadInputException.class);
    }
}
