package dev.ponder.testing;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.io.Lines;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.function.Function;

/** The ways in which a clean file reaches us. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum Messy {
    CRLF(text -> utf8(text.replace("\n", "\r\n"))),
    CR(text -> utf8(text.replace("\n", "\r"))),
    UTF8_BOM(text -> utf8("\ufeff" + text)),
    UTF16_LITTLE(text -> ("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_16LE)),
    UTF16_BIG(text -> ("\ufeff" + text).getBytes(UTF_16BE)),
    UTF32_LITTLE(text -> ("\ufeff" + text).getBytes(Charset.forName("UTF-32LE"))),
    NO_FINAL_NEWLINE(text -> utf8(text.stripTrailing())),
    BLANK_LINES(text -> utf8("\n \n" + text.replace("\n", "\n\n\u00a0\n"))),
    TABS(text -> utf8(text.replace(" ", "\t"))),
    TRAILING_SPACES(text -> utf8(text.replace("\n", " \t \n"))),
    NO_BREAK_SPACES(text -> utf8(text.replace(" ", "\u00a0").replace("\n", "\u00a0\n"))),

    IDEOGRAPHIC_SPACES(text -> utf8("\u3000" + text.replace(" ", "\u3000"))),
    ZERO_WIDTH_SPACES(text -> utf8(text.replace("\n", "\u200b\n"))),
    FULL_WIDTH(text -> utf8(fullWidth(text))),
    UPPER_CASE(text -> utf8(text.toUpperCase(Locale.ROOT))),
    LOWER_CASE(text -> utf8(text.toLowerCase(Locale.ROOT)));

    private final Function<String, byte[]> spoil;

    Messy(Function<String, byte[]> spoil) {
        this.spoil = spoil;
    }

    public Lines lines(String clean) {
        return new Lines("input", new ByteArrayInputStream(spoil.apply(clean)), Encoding.FIXED);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }

    private static String fullWidth(String text) {
        StringBuilder wide = new StringBuilder();
        text.chars().forEach(c -> wide.appendCodePoint(c > ' ' ? c - '!' + 0xff01 : c));
        return wide.toString();
    }
}
