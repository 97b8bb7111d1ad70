package dev.ponder.internal.io;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.lines;
import static dev.ponder.testing.Fixtures.quoted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Messy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class JsonProblemTest {
    private static final String GOOD = quoted("{'coins': ['a']}\n");

    @Test
    void defaultsAreFilledIn() {
        assertThat(PONDER.decide(
                                "pouring",
                                quoted(
                                        "{'vessels':[{'name':'jug','capacity':4.0,'amount':4},{'capacity':1}],'goal':{'measure':1,'in':'B'}}"))
                        .problem())
                .isEqualTo(json("""
                        {'vessels':[{'name':'jug','capacity':4,'amount':4},{'name':'B','capacity':1,'amount':0}],
                         'tap':false,'drain':false,'goal':{'measure':1,'in':'B'},'minimize':'moves'}"""));
        assertThat(PONDER.decide(
                                "coins",
                                quoted("{'coins':[1,2],'weighings':[{'left':[1],'right':['2'],'result':'<'}]}"))
                        .problem())
                .isEqualTo(json("""
                        {'coins':['1','2'],'fake':'either','advise':false,
                         'weighings':[{'left':['1'],'right':['2'],'result':'right-heavy'}]}"""));
    }

    /** A slash stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            coins   | {/'wieghings':[]}                                   | line 2: unknown field "wieghings" in the problem; did you mean "weighings"?
            coins   | {'weighings':[/{'left':['A'],/'rihgt':['B']}]}      | line 3: unknown field "rihgt" in weighings[0]; did you mean "right"?
            coins   | {'weighings':[/{'left':['A'],'right':['B']}]}       | line 2: weighings[0].result is missing; expected
            coins   | {'weighings':[/{'left':'AB'}]}                      | line 2: weighings[0].left is "AB"; expected a list
            coins   | {'weighings':[//{'left':['A'],'right':['Z'],'result':'='}]} | line 3: weighing 1 has the unknown coin "Z"; expected
            coins   | {'coins':[]}                                        | line 1: there are no coins; expected
            coins   | {'coins':['a',/'']}                                 | line 2: a coin's name is empty; expected
            coins   | {'fake':'lite'}                                     | line 1: fake is "lite"; expected either, light or heavy
            coins   | {'fake':'light',/'fake':'heavy'}                    | line 2: this is not valid JSON: Duplicate field
            coins   | {'coins':[/'a'                                      | line 2: the JSON ends too soon; expected
            coins   | {} {}                                               | line 1: there is more after the problem; expected
            coins   | {'facts':[{'type':'Genuine','coin':'A'}]}           | line 1: facts[0].type is "Genuine", which the rules do not declare @given
            pouring | {'vessels':[/{'capacity':-1}],'goal':{'split':1}}   | line 2: vessels[0].capacity is -1; expected a whole number
            pouring | {'vessels':[{'capacity':1.5}],'goal':{'split':1}}   | line 1: vessels[0].capacity is 1.5; expected a whole number
            pouring | {'vessels':[/{'capacity':1,'amount':2}]}            | line 2: the starting amount of "A" is 2; expected from 0 to 1
            pouring | {'vessels':[{'name':'B','capacity':1},/{'capacity':1}]} | line 2: two vessels are named "B"; expected
            pouring | {'vessels':[{'capacity':1}]}                        | line 1: goal is missing; expected
            pouring | {'vessels':[{'capacity':1}],/'goal':{'split':2}}    | line 2: the goal is a split into 2 parts; expected from 1 to 1
            pouring | {'vessels':[{'capacity':1}],'goal':{'amounts':[2]}} | line 1: the goal amount of "A" is 2; expected from 0 to 1
            pouring | {'vessels':[{'capacity':1}],'goal':{'amounts':[]}}  | line 1: the goal has 0 amounts; expected 1
            pouring | {'vessels':[{'capacity':1}],'goal':{'measure':1,'in':'Z'}} | line 1: the goal names the unknown vessel "Z"; expected A
            pouring | {'vessels':[{'capacity':1}],'goal':{'measure':1,'split':1}} | line 1: goal is {"measure":1,"split":1}; expected exactly one
            """)
    void badInputNamesItsLineAndWhatWasExpected(String pack, String text, String message) {
        assertThatThrownBy(() -> PONDER.decide(pack, quoted(text).replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aProblemPastALimitIsRefused() {
        assertOverLimit("coins", "{'facts':" + "[".repeat(32) + "]".repeat(32) + "}", "limit of 32");
        assertOverLimit("coins", "[".repeat(100_000), "limit of 32");
        assertOverLimit("coins", "{" + " ".repeat(16 << 20) + "}", "limit of 16 MB");
        assertOverLimit("pouring", "{'vessels':[{'capacity':1000000001}]}", "limit of 1,000,000,000");
        assertOverLimit("pouring", "{'vessels':[{'capacity':1e999999999}]}", "limit of 1,000,000,000");
        assertOverLimit("pouring", "{'vessels':[" + "{'capacity':1},".repeat(16) + "{'capacity':1}]}", "limit of 16");
    }

    private static void assertOverLimit(String pack, String text, String message) {
        assertThatThrownBy(() -> PONDER.decide(pack, quoted(text)))
                .isInstanceOf(LimitException.class)
                .hasMessageEndingWith(message);
    }

    @ParameterizedTest
    @EnumSource(
            value = Messy.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"UPPER_CASE", "FULL_WIDTH"})
    void aMessyBatchReadsAsTheCleanOne(Messy mess) {
        assertThat(statuses(mess.lines(GOOD + quoted("{\n  'coins': ['a', 'b']\n}\n"))))
                .containsExactly("identified", "ambiguous");
    }

    /** A slash stands for a line end, and @ for a good problem on a line of its own. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @{'coins':['a',/{'coins':[/@                                        | identified 2 3 identified
            {'coins':['a',/@@                                                   | 1 identified identified
            {'coins':['a',/@                                                    | 1 identified
            {'coins':['a/@                                                      | 1 identified
            {'coins':['a'],/ 'fake' 'light'}/ @ @                               | 2 identified identified
        `  {'coins':['a',/  @  @`                                           | 1 identified identified
        @{/'fake':'light'/}{/'weighings':[/  {}/]/}/@                       | identified 4 identified
        nonsense/@]/@                                                       | 1 identified 3 identified
            {'coins':['a','b'],'weighings':[/{'left':['a'],'right':['b'],'result':'='}/]}/@ | contradiction identified
            {'coins':['}{[',/'\\'']}                                            | ambiguous
            """)
    void aBrokenProblemCostsOnlyItsOwnPlace(String batch, String expected) {
        assertThat(String.join(
                        " ", statuses(lines(quoted(batch).replace('/', '\n').replace("@", GOOD)))))
                .isEqualTo(expected);
    }

    @Test
    void anOversizedLineCostsOnlyItsOwnPlace() {
        assertThat(statuses(lines("{\"coins\":[\"" + "x".repeat(17 << 20) + "\"]}\n" + GOOD)))
                .containsExactly("1", "identified");
    }

    /** Returns each problem's status, or the line of its error. */
    private static List<String> statuses(Lines input) {
        List<String> statuses = new ArrayList<>();
        ProblemBatch batch = new ProblemBatch(input);
        for (ProblemText problem = batch.next(); problem != null; problem = batch.next()) {
            try {
                statuses.add(Fixtures.core(PONDER).decide("coins", problem).status());
            } catch (PonderException e) {
                statuses.add(e.getMessage().replaceAll("(?s)input, line (\\d+):.*", "$1"));
            }
        }
        return statuses;
    }
}
