package dev.ponder.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.BufferedInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * What some bytes are said to be written in. A byte-order mark overrules it, and nothing is ever guessed.
 *
 * @param remedy ends the message for bytes that are something else
 */
public record Encoding(Charset charset, String remedy) {
    /** For a file that is read alike on every machine, whatever the options. */
    public static final Encoding FIXED = new Encoding(UTF_8, "a file saved as UTF-8");

    /** Stands in the text for bad bytes. No good ones decode to the second half of a surrogate pair alone. */
    private static final char BAD_BYTES = '\udc00';

    /** Bytes that are not text. */
    public static final class Undecodable extends IOException {
        private static final long serialVersionUID = 1;

        private final long line;

        private Undecodable(String message, long line) {
            super(message);
            this.line = line;
        }

        public long line() {
            return line;
        }
    }

    /** Returns the character set with this name, in any of its spellings. */
    public static Optional<Charset> named(String name) {
        try {
            return Optional.of(Charset.forName(name));
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** Returns the text with a mark in place of any bad bytes, so that they spoil only their own line. */
    Reader marking(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        in.mark(1);
        int first = in.read();
        in.reset();
        Charset actual = charset;
        // Looking for a mark waits for four bytes, and someone who has typed fewer is waiting for a reply.
        if (first == 0 || first >= 0xef) {
            BOMInputStream marked = BOMInputStream.builder()
                    .setInputStream(in)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                    .get();
            actual = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : charset;
            in = marked;
        }
        return new InputStreamReader(
                in,
                actual.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(BAD_BYTES)));
    }

    /** Takes a character of that text and the one before it. A zero is what UTF-16 looks like when read as UTF-8. */
    private static boolean isBad(char before, char c) {
        return c == 0 || (c == BAD_BYTES && !Character.isHighSurrogate(before));
    }

    static boolean hasBadBytes(String line) {
        return (line.indexOf(0) >= 0 || line.indexOf(BAD_BYTES) >= 0)
                && IntStream.range(0, line.length())
                        .anyMatch(i -> isBad(i == 0 ? ' ' : line.charAt(i - 1), line.charAt(i)));
    }

    String complaint() {
        return "the text is not valid " + charset.name() + "; expected " + remedy;
    }

    /** Returns the text up to any bad bytes, where reading it throws {@link Undecodable}. */
    public Reader reader(InputStream bytes) throws IOException {
        return new FilterReader(marking(bytes)) {
            private long line = 1;
            private char last;
            private boolean bad;

            @Override
            public int read(char[] text, int offset, int most) throws IOException {
                int length = bad ? 0 : in.read(text, offset, most);
                for (int i = 0; i < length; i++) {
                    char c = text[offset + i];
                    if (isBad(last, c)) {
                        bad = true;
                        length = i;
                    } else if (c == '\r' || (c == '\n' && last != '\r')) {
                        line++;
                    }
                    last = c;
                }
                if (bad && length == 0) {
                    throw new Undecodable(complaint(), line);
                }
                return length;
            }
        };
    }
}
