package dev.ponder.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Outcome;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text is UTF-8, or what its mark or the option says. Nothing is guessed. */
class EncodingTest {
    private static final String GREEK = "coins: Альфа, Бета, Гамма\nАльфа Бета even\n";

    private static byte[] in(String charset, String text) {
        return text.getBytes(Charset.forName(charset));
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1251", "KOI8-R", "UTF-16LE", "UTF-16BE"})
    void otherBytesAreAnErrorThatNamesTheOption(String charset) {
        Outcome refused = Outcome.of(in(charset, GREEK), "coins");

        assertThat(refused.err())
                .startsWith("ponder: standard input, line 1: the text is not valid UTF-8; expected --encoding");
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(Outcome.of(in(charset, GREEK), "coins", "--encoding", charset)
                        .out())
                .startsWith("Гамма is the counterfeit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aMarkOverrulesTheOption(String charset) {
        assertThat(Outcome.of(in(charset, "\ufeff" + GREEK), "coins", "--encoding=windows-1251")
                        .out())
                .startsWith("Гамма is the counterfeit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"verify", "explain"})
    void aSavedDecisionIsReadTheSameWay(String command) {
        String plain = Outcome.of("{}", "decide", "coins").out();
        String both =
                plain + Outcome.of("{\"coins\": [\"Zoë\"]}", "decide", "coins").out();
        Outcome refused = Outcome.of(in("windows-1252", both), command);

        assertThat(refused.out()).isEqualTo(Outcome.of(plain, command).out());
        assertThat(refused.err())
                .startsWith("ponder: standard input, line 2: the text is not valid UTF-8; expected --encoding");
        assertThat(Outcome.of(in("windows-1252", both), command, "--encoding=cp1252"))
                .isEqualTo(Outcome.of(both, command));
        assertThat(Outcome.of(in("UTF-16LE", "\ufeff" + both), command)).isEqualTo(Outcome.of(both, command));
    }

    @Test
    void badBytesSpoilOnlyTheirOwnProblemOfABatch() {
        Outcome batch = Outcome.of(in("windows-1252", "{}\n{\"coins\": [\"Zoë\"]}\n{}\n"), "decide", "coins");

        assertThat(batch.out().lines().map(line -> line.contains("--encoding"))).containsExactly(false, true, false);
    }

    @Test
    void noGoodCharacterIsTakenForBadBytes() {
        String name = "\ufffd" + Character.toString(0x1f400);

        assertThat(Outcome.of("coins: " + name, "coins").out()).startsWith(name + " is the counterfeit");
        assertThat(Outcome.of("", "coins", "--encoding=klingon").err()).contains("\"klingon\"; expected an encoding");
    }
}
