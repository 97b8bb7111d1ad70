package dev.ponder.app.cli;

import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.json;
import static dev.ponder.testing.Fixtures.parse;
import static dev.ponder.testing.Fixtures.quoted;
import static dev.ponder.testing.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.released.Released;
import dev.ponder.testing.Outcome;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @Test
    void coinsLeadsWithTheAnswerAndSaysWhichCoinsItAssumed() {
        assertThat(Outcome.of(SAMPLE, "coins")).isEqualTo(new Outcome(0, """
                K is the counterfeit coin and it is light.
                The coins are taken to be A to L; --coins names others.
                """, ""));
        assertThat(Outcome.of("1 2 even", "coins", "-", "--coins", "1-3", "--fake", "Heavy")
                        .out())
                .startsWith("3 is the counterfeit coin and it is heavy. That rests only on");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pour 8 5 3                                     | 8,0,0 | false | false | {'split':2}
            pour 6 2 2 --split 3                           | 6,0,0 | false | false | {'split':3}
            pour 3 5 --tap --measure 4 --in b              | 0,0   | true  | true  | {'measure':4,'in':'B'}
            pour 3 5 --tap --no-drain --start 1,2 --split  | 1,2   | true  | false | {'split':2}
            pour 3 5 --amounts 0,3                         | 3,0   | false | false | {'amounts':[0,3]}
            """)
    void pourInJsonPrintsWhatDecidePrints(String command, String start, boolean tap, boolean drain, String goal) {
        String printed = Outcome.of("", (command + " --format json").split(" ")).out();
        var problem = parse(printed).path("problem");
        assertThat(String.join(",", problem.findValuesAsText("amount"))).isEqualTo(start);
        assertThat(List.of(
                        problem.path("tap").asBoolean(), problem.path("drain").asBoolean()))
                .containsExactly(tap, drain);
        assertThat(problem.path("goal")).isEqualTo(json(goal));
        assertThat(Outcome.of(problem.toString(), "decide", "pouring").out()).isEqualTo(printed);
    }

    @Test
    void decidePutsAnErrorInItsPlaceAndExitsWithTheHighestCode() {
        String good = quoted("{'vessels':[{'capacity':2,'amount':2},{'capacity':1}],'goal':{'split':2}}\n");
        String large =
                quoted("{'vessels':[{'capacity':8,'amount':8},{'capacity':5},{'capacity':3}],'goal':{'split':2}}\n");
        Outcome outcome = Outcome.of(large + "{oops}\n" + good, "decide", "pouring", "--max-states", "5");
        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.out()
                        .lines()
                        .map(line -> parse(line).at("/error/code").asText("decided")))
                .containsExactly("limit", "bad-input", "decided");
    }

    @Test
    void aStoppedSearchNeverSaysNo() {
        assertThat(Outcome.of("4 1 3\n100 1 99\n7 4 3\n", "judge", "hdu1495", "--max-states", "20"))
                .isEqualTo(new Outcome(
                        3,
                        "3\n",
                        "ponder: standard input, line 2: stopped at the limit of 20 states (--max-states)\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 | coins missing.txt             | missing.txt: there is no such file
            2 | coins src                     | src: this is a folder
            2 | coins --fake gold             | expected either, light or heavy
            2 | coins --coins a,a             | --coins: the coin "a" is listed twice
            2 | coins --explian               | --explain
            2 | pour                          | CAPACITY
            2 | pour 4 -1                     | capacity 2 is "-1"; expected a whole number
            2 | pour 4 1 --start 1            | --start has 1 amount; expected 2
            2 | pour 4 1 --split --measure 1  | more than one goal
            2 | pour --split 4 1 3            | so put the capacities first
            2 | pour 4 1 --in A               | only with --measure
            2 | pour 4 1 --timeout 0          | expected seconds above 0
            2 | pour 4 1 --max-states none    | expected a whole number above 0
            2 | pour 4 1 --rules missing      | missing: there is no such folder
            2 | decide coin                   | did you mean "coins"?
            2 | judge poj1031                 | did you mean "poj1013"?
            3 | pour 99999999999999999999 1   | over the limit of 1,000,000,000
            3 | coins --coins 1-1000000000    | over the limit of 100,000
            3 | pour 8 5 3 --max-firings 10   | limit of 10 firings
            """)
    void anErrorIsAMessageAndAnExitCode(int exit, String command, String message) {
        Outcome outcome = Outcome.of("", command.split(" "));
        assertThat(outcome.exit()).isEqualTo(exit);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).startsWith("ponder: ").contains(message).doesNotContain("\tat ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"coins", "pour", "decide", "judge", "explain", "verify"})
    void helpShowsAnExample(String command) {
        Outcome outcome = Outcome.of("", command, "--help");
        assertThat(outcome.exit()).isZero();
        assertThat(outcome.out().substring(outcome.out().indexOf("Examples:"))).contains("ponder " + command);
    }

    @Test
    void versionIsTheBuilds() {
        assertThat(Outcome.of("", "--version").out()).matches("ponder \\d+\\.\\d+\\.\\d+\\R");
    }

    @Test
    void aLimitMayStandBeforeTheCommand() {
        assertThat(Outcome.of("", "--max-states=2", "pour", "8", "5", "3").exit())
                .isEqualTo(3);
    }

    @Test
    void everyCommandAndOptionHasItsHelp() {
        for (String line : Released.lines("options.txt")) {
            assertThat(Outcome.of("", (line.split(": ", -1)[0] + " --help").split(" ", -1))
                            .out())
                    .contains("Examples:")
                    .doesNotContain("A reasoner on Drools")
                    .doesNotContainPattern("(?m)^ {6}\\S+\n(?! {20})");
        }
    }

    @Test
    void sharedOptionsMayStandOnEitherSideOfTheCommand(@TempDir Path one, @TempDir Path other) {
        write(one, "coins/one.drl", "");
        write(other, "coins/other.drl", "");
        Outcome outcome =
                Outcome.of("", "--rules", one.toString(), "--format", "json", "coins", "--rules", other.toString());
        assertThat(parse(outcome.out()).at("/rules/custom")).isEqualTo(json("['coins/one.drl','coins/other.drl']"));
    }

    @Test
    void aBatchAnswersALineBeforeItAsksForTheNext() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> writtenWhenAsked = new ArrayList<>();
        InputStream slow = new InputStream() {
            @Override
            public int read() {
                writtenWhenAsked.add(out.toString(UTF_8));
                return -1;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                return read();
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream("4 1 3\n".getBytes(UTF_8)), slow);
        Main.run(new String[] {"judge", "hdu1495"}, in, out, OutputStream.nullOutputStream());
        assertThat(writtenWhenAsked).first().isEqualTo("3\n");
    }

    @Test
    void outputThatCannotBeWrittenIsAnError() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Main.run(new String[] {"pour", "2", "1"}, InputStream.nullInputStream(), full, err))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).isEqualTo("ponder: the output cannot be written: No space left on device\n");
    }
}
