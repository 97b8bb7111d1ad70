package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.RandomProblems;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A batch on all cores must look just as it does on one. */
class BatchCommandsTest {
    private static Outcome sameOnOneCore(String input, String command) {
        Outcome onAll = Outcome.of(input, command.split(" ", -1));
        assertThat(onAll).isEqualTo(Outcome.of(input, (command + " --jobs 1").split(" ", -1)));
        return onAll;
    }

    @Test
    void decisionsErrorsAndTheirChecksKeepTheirPlaces() {
        Random random = new Random(8);
        String problems = IntStream.rangeClosed(1, 400)
                .mapToObj(line -> line % 50 == 0
                        ? "{\"coin\": 1}"
                        : Fixtures.PONDER
                                .decide(RandomProblems.coins(random))
                                .decision()
                                .problem()
                                .toString())
                .collect(Collectors.joining("\n"));
        Outcome decided = sameOnOneCore(problems, "decide coins");

        assertThat(decided.exit()).isEqualTo(2);
        assertThat(decided.out().lines().toList().get(149)).contains("bad-input", "line 150");
        assertThat(sameOnOneCore(decided.out(), "verify").out().lines())
                .hasSize(392)
                .allMatch(line -> line.startsWith("certified"));
        assertThat(sameOnOneCore(decided.out(), "explain").err().lines()).hasSize(8);
        assertThat(sameOnOneCore(problems, "decide coins --explain").out()).contains("given");
    }

    @ParameterizedTest
    @CsvSource({"100 1 99, 3, limit of 20 states", "4 1 x, 2, M is"})
    void aJudgeStopsAtTheSameCaseAndNamesItsLine(String last, int exit, String cause) {
        String good = "4 1 3\n7 4 3\n".repeat(150);
        Outcome outcome = sameOnOneCore(good + last + "\n" + good + "junk\n", "judge hdu1495 --max-states 20");

        assertThat(outcome.exit()).isEqualTo(exit);
        assertThat(outcome.out()).isEqualTo("3\nNO\n".repeat(150));
        assertThat(outcome.err()).contains("line 301", cause).hasLineCount(1);
    }

    @Test
    void aTraceTellsOfOneCaseAtATime() {
        assertThat(sameOnOneCore("4 1 3\n8 5 3\n".repeat(20), "judge hdu1495 --trace")
                        .err())
                .contains("Pour");
    }

    @ParameterizedTest
    @CsvSource({"judge hdu1495, 4 1 3", "decide coins, {}"})
    void eachLineIsAnsweredBeforeTheNextIsAskedFor(String command, String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Long> answeredAtEachRead = new ArrayList<>();
        InputStream typist = new InputStream() {
            private byte[] typed = new byte[0];
            private int next;

            @Override
            public int read() {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0];
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                if (next == typed.length) {
                    answeredAtEachRead.add(out.toString(UTF_8).lines().count());
                    if (answeredAtEachRead.size() > 4) {
                        return -1;
                    }
                    typed = (line + "\n").getBytes(UTF_8);
                    next = 0;
                }
                int count = Math.min(length, typed.length - next);
                System.arraycopy(typed, next, bytes, offset, count);
                next += count;
                return count;
            }
        };

        assertThat(Main.run(command.split(" ", -1), typist, out, OutputStream.nullOutputStream()))
                .isZero();
        assertThat(answeredAtEachRead).startsWith(0L, 1L, 2L, 3L, 4L);
    }
}
