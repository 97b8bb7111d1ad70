package dev.ponder.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Scripts still find each command and option, and get the same exit codes. */
class ReleasedCommandsTest {
    static List<String> commands() {
        return Released.lines("options.txt");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void eachCommandHasItsOptions(String line) {
        String[] commandAndOptions = line.split(": ", -1);
        String help = Outcome.of("", (commandAndOptions[0] + " --help").split(" ", -1))
                .out();

        assertThat(help).startsWith("Usage: ponder " + commandAndOptions[0]);
        for (String option : commandAndOptions[1].split(" ", -1)) {
            assertThat(help).containsPattern("(?m)^ {2,6}(-., )?" + option + "[\\s,=\\[]");
        }
    }

    /** In the input a slash ends a line. In the command {@code @} is the released folder, and {@code ~} a new one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        0 | ABCD EFGH even/ABCI EFJK up/ABIJ EFGH even | coins                              | K is the counterfeit
        0 | 1 2 up                 | coins --coins 1-4 --fake light --format json            | "coin":"2"
        0 | A B up/B A up          | coins                                                   | Contradiction
        0 | ABCD EFGH even         | coins --coins A-L --next                                | Next, weigh
        0 | >/=                    | coins --interactive --coins A-C                         | A is the counterfeit
        0 |                        | pour 6 4 2                                              | Impossible
        0 |                        | pour 3 5 --tap --measure 4 --in B --minimize volume     | Solved
        0 |                        | pour 8 5 3 --start 5,0,3 --amounts 4,4,0 --jobs 1       | Solved
        0 |                        | pour 10 7 4 --reachable --no-cache                      | 21 states
        0 |                        | pour 2 1 --trace --trace-format json                    | "event":"firing"
        0 | 1/ABCD EFGH even/IJK ABC even/A B even | judge poj1013                           | L is the counterfeit
        0 | 3 1/1 1 2/=            | judge poj1029                                           | 3
        0 | 1/3 1/1 1 2/=          | judge uva665                                            | 3
        0 | 7 4 3/0 0 0            | judge hdu1495                                           | NO
        0 | 3 5 3                  | judge poj3414                                           | FILL(1)
        0 | 3 5 3                  | judge uva571                                            | success
        0 | 1/2 3 4 2              | judge uva10603                                          | 2 2
        0 |                        | scheme design 3                                         | 1 vs 2
        0 |                        | rules show coins/verdict.drl:8                           | rule "
        0 |                        | rules export ~/copy                                     | Wrote
        0 |                        | rules test coins --strict --junit ~/report.xml          | passed
        0 |                        | log list --log ~/log.db --pack pools --since 2026-01-01 | pools
        0 |                        | log rules sha256:a0b19007 ~/then --log ~/log.db         | Wrote
        1 | A B/C D                | scheme check --coins A-D                                | fails
        1 |                        | rules check --rules @/unsound                           | unsound
        1 |                        | rules test --rules @/unsound                            | FAILED
        1 |                        | rules diff --rules @/rules/level-pour --generate 50     | changed
        1 |                        | log replay --log ~/log.db --pack pouring --rules @/rules/level-pour | changed
        1 | {'format':1,'pack':'coins','answer':{}} | verify                                 | rejected
        2 | A B sideways           | coins                                                   | line 1
        2 | {'fak': 1}             | decide coins                                            | "code":"bad-input"
        2 | {}                     | verify                                                  | not a decision
        2 |                        | pour 8 5 3 --nonsense                                   | --nonsense
        2 |                        | log list --log ~/none.db                                | no log
        3 |                        | pour 8 5 3 --max-states 2                               | --max-states
        3 | {'fake': 'light'}      | decide coins --max-firings 1                            | "code":"limit"
        4 |                        | verify @/decisions/family.jsonl                         | traced
        """)
    void eachOutcomeHasItsExitCode(int exit, String input, String command, String said, @TempDir Path folder)
            throws IOException {
        Files.copy(Released.FOLDER.resolve("log-sqlite.db"), folder.resolve("log.db"));
        String[] arguments = List.of(command.split(" ", -1)).stream()
                .map(word -> word.startsWith("@") ? Released.FOLDER + word.substring(1) : word)
                .map(word -> word.startsWith("~") ? folder + word.substring(1) : word)
                .toArray(String[]::new);

        Outcome outcome = Outcome.of(input == null ? "" : Fixtures.quoted(input).replace('/', '\n') + "\n", arguments);

        assertThat(outcome.out() + outcome.err()).contains(said);
        assertThat(outcome.exit()).isEqualTo(exit);
    }
}
