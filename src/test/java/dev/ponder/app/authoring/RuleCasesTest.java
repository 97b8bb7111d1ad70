package dev.ponder.app.authoring;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.withRules;
import static dev.ponder.testing.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.app.authoring.CaseResult.Status;
import dev.ponder.error.BadInputException;
import dev.ponder.testing.Fixtures;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class RuleCasesTest {
    private static final String OFF = "rule \"A coin that went both ways is genuine\" enabled false when then end";

    @TempDir
    Path folder;

    private static CaseReport run(Ponder ponder, boolean strict) {
        return new CaseReport(
                Fixtures.core(ponder), Fixtures.core(ponder).catalog().pack("coins"), strict);
    }

    private CaseReport run(String yaml) {
        return run(withRules(write(folder, "coins/cases/mine.yaml", yaml)), false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"coins", "pouring"})
    void theShippedCasesPassAndFireEveryRule(String pack) {
        CaseReport run = new CaseReport(
                Fixtures.core(PONDER), Fixtures.core(PONDER).catalog().pack(pack), true);
        assertThat(run.passed()).as("%s", run.lines()).isTrue();
        // Only custom rules withdraw marks.
        assertThat(run.toJson().at("/coverage/never").findValuesAsText("name"))
                .isSubsetOf("Read the weighing again when a mark is withdrawn");
    }

    @Test
    void casesInTheFirstFormatStillHold() {
        assertThat(run(withRules(Path.of("src/test/resources/format-1/rules")), true)
                        .results())
                .filteredOn(result -> result.ruleCase().file().path().endsWith("kept.yaml"))
                .extracting(CaseResult::status)
                .containsExactly(Status.PASSED, Status.PASSED, Status.PASSED);
    }

    @Test
    void eachKindOfDifferenceFailsItsCase() {
        CaseReport run = run("""
                - {problem: &one {coins: [A], fake: light}, expect: {coin: B, wieght: light}}
                - {problem: *one, expect: {candidates: [{coin: A, weight: heavy}]}}
                - {problem: *one, expect: {status: ambiguous, conflict: [1]}}
                - {problem: *one, fires: [Coins on a balanced scale are genuine]}
                - {problem: *one, never-fires: [List the coins that are not genuine, Turn to the next wieghing]}
                - {problem: *one, error: limit}
                - expect: {status: identified}
                  problem:
                    fake: odd
                """.replace("\n", "\r\n"));
        assertThat(run.passed()).isFalse();
        assertThat(run.results().stream().flatMap(result -> result.differences().stream()))
                .map(line -> line.replaceAll(" \\(coins/\\w+.drl:\\d+\\)", ""))
                .containsExactly(
                        "answer.coin is A; expected B",
                        "answer has no \"wieght\"; did you mean \"weight\"?",
                        "answer.candidates lacks (coin: A, weight: heavy)",
                        "answer.candidates also has (coin: A, weight: light)",
                        "answer.status is identified; expected ambiguous",
                        "the rule \"Coins on a balanced scale are genuine\" did not fire; expected it to",
                        "the rule \"List the coins that are not genuine\" fired; expected it not to",
                        "there is no rule \"Turn to the next wieghing\"; did you mean \"Turn to the next weighing\"?",
                        "the answer is identified; expected the error limit",
                        "error (bad-input): coins/cases/mine.yaml:9: fake is \"odd\"; expected either, light or heavy");
    }

    @Test
    void aVagueItemDoesNotTakeTheOneThatAnExactItemNeeds() {
        assertThat(run("{problem: {coins: [A]}, expect: {candidates: [{coin: A}, {weight: light}]}}")
                        .passed())
                .isTrue();
    }

    /** A slash stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - problem: {} /   expects: {status: x}                  | 2 | did you mean "expect"?
            - name: x /   problem: {}                               | 1 | checks nothing
            - expect: {status: x}                                   | 1 | problem is missing
            - problem: {} /   error: oops                           | 2 | expected bad-input, limit or rule-failure
            name: a / problem: {} / name: b                         | 3 | twice
            - problem: {} /  expect: {status: x}                    | 2 | not valid YAML
            - problem: {coins: [A /   expect: {status: x}           | 2 | not valid YAML
            - just words                                            | 1 | expected a case
            - &self {problem: *self}                                | 1 | alias
            """)
    void aMalformedFileIsPlaced(String yaml, int line, String cause) {
        assertThatThrownBy(() -> run(yaml.replace(" / ", "\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("coins/cases/mine.yaml:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void casesOfNoPackAreNotPassedOver() {
        assertThatThrownBy(() -> run(withRules(write(folder, "coin/cases/mine.yaml", "")), false))
                .hasMessage("coin/cases/mine.yaml: there is no pack \"coin\"; did you mean \"coins\"?");
    }

    @Test
    void aShippedCaseMayChangeOnlyIfTheFolderHasCasesOfItsOwn() {
        assertThat(run(withRules(write(folder, "coins/off.drl", OFF)), false).passed())
                .isFalse();

        CaseReport run = run("{problem: {coins: [A]}, expect: {coin: A}}");
        assertThat(run.passed()).isTrue();
        assertThat(run.countOf(Status.CHANGED)).isPositive();
        assertThat(run(withRules(folder), true).passed()).isFalse();
    }

    @Test
    void theXmlHasEveryCaseAndKeepsNamesAsText() throws Exception {
        CaseReport run = run("{name: \"<b> & \\\"x\\\" \\u0001 真\", problem: {coins: [A]}, expect: {coin: \"]]><\"}}");
        StringWriter xml = new StringWriter();
        JUnitXml.write(List.of(run), xml);

        var document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml.toString())));
        assertThat(document.getElementsByTagName("testcase").getLength())
                .isEqualTo(run.results().size());
        assertThat(((Element) document.getElementsByTagName("testsuite").item(0)).getAttribute("failures"))
                .isEqualTo("1");
        Element failure = (Element) document.getElementsByTagName("failure").item(0);
        assertThat(failure.getTextContent()).isEqualTo("answer.coin is A; expected ]]><");
        assertThat(((Element) failure.getParentNode()).getAttribute("name")).isEqualTo("<b> & \"x\" \\u0001 真");
    }
}
