package dev.ponder.app.cli;

import static dev.ponder.testing.Fixtures.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuidedSearchTest {
    @Test
    void aSlipIsAskedAgainAndUndoTakesAReplyBack() {
        Outcome outcome = Outcome.of("undo\nlift\n\nUP\nundo\r\n＝\n=\n<\n", "coins", "--interactive", "--coins", "A-C");
        assertThat(outcome.exit()).isZero();
        assertThat(outcome.out().lines().filter(line -> !line.startsWith("Result?") && !line.isEmpty()))
                .containsExactly(
                        "Weighing 1: weigh A against B. At most 2 to go, this one included.",
                        "There is no reply to take back.",
                        "\"lift\" is not a result.",
                        "  light, if false: B",
                        "  heavy, if false: A",
                        "  genuine: C",
                        "Weighing 2: weigh B against C. This is the last.",
                        "Weighing 1 is taken back.",
                        "  light or heavy, if false: A B C",
                        "Weighing 1: weigh A against B. At most 2 to go, this one included.",
                        "  light or heavy, if false: C",
                        "  genuine: A B",
                        "Weighing 2: weigh C against A. This is the last.",
                        "Contradiction: weighings 1 and 2 cannot both be true. Weigh again, or undo an earlier reply.",
                        "  light, if false: C",
                        "  genuine: A B",
                        "C is the counterfeit coin and it is light.");
    }

    @Test
    void eachQuestionIsOutBeforeItsReplyIsAwaited() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Long> questionsAtEachWait = new ArrayList<>();
        InputStream person = new InputStream() {
            private final Deque<Character> typed = new ArrayDeque<>();

            @Override
            public int read() {
                if (typed.isEmpty()) {
                    questionsAtEachWait.add(out.toString(StandardCharsets.UTF_8)
                            .lines()
                            .filter(line -> line.startsWith("Result?"))
                            .count());
                    typed.addAll(List.of('<', '\n'));
                }
                return typed.remove();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                bytes[offset] = (byte) read();
                return 1;
            }
        };
        assertThat(Main.run(new String[] {"coins", "--interactive"}, person, out, new ByteArrayOutputStream()))
                .isZero();
        assertThat(questionsAtEachWait).containsExactly(1L, 2L, 3L);
    }

    @Test
    void workThatIsCutShortCanBeCarriedOn(@TempDir Path folder) {
        Outcome cut = Outcome.of(">\n", "coins", "--interactive", "--coins", "1-39");
        assertThat(cut.exit()).isEqualTo(2);
        assertThat(cut.out()).endsWith("coins: 1-39\n1-13 > 14-26\n\n");
        Fixtures.write(folder, "saved.txt", cut.out().substring(cut.out().lastIndexOf("coins: ")));

        Outcome rest = Outcome.of(
                "=\n=\n=\n",
                "coins",
                "--interactive",
                folder.resolve("saved.txt").toString(),
                "--format",
                "json");
        assertThat(rest.err()).startsWith("Weighing 2:");
        assertThat(parse(rest.out()).at("/answer/candidates")).hasSize(1);
        assertThat(Outcome.of("quit\n", "coins", "--interactive").exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"#1,#2,#3", "vs,up,x y", "c01-c39"})
    void whatQuitPrintsReadsBackWhateverTheNames(String coins) {
        String out = Outcome.of("left heavy\nq\n", "coins", "--interactive", "--coins", coins)
                .out();
        String[] saved = out.substring(out.indexOf("that file:\n") + "that file:\n".length())
                .split("\n\n", 2);
        assertThat(Outcome.of(saved[0], "coins", "--next", "--coins", coins).out())
                .isEqualTo(saved[1]);
    }

    @Test
    void twoCoinsAloneAreNotWorthAQuestion() {
        assertThat(Outcome.of("", "coins", "--interactive", "--coins", "A,B").out())
                .contains("No weighing can settle it")
                .doesNotContain("Result?");
    }
}
