package dev.ponder.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.text.TypedText;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbered lines, with any line ends. It holds one line at a time and never waits for more
 * input than that line needs, so a batch streams.
 */
public final class Lines {
    /** The most text that one problem may take up. */
    public static final int MAX_TEXT = 16 << 20;

    private final String source;
    private final BufferedReader reader;
    private final Encoding encoding;

    private long number;
    private @Nullable Line peeked;

    /**
     * One line, without its end.
     *
     * @param size its bytes in UTF-8, which count towards {@link #MAX_TEXT}; the text of a line past that limit is cut short
     * @param undecodable what to say if some of its bytes were not text
     */
    public record Line(
            long number, String text, long size, @Nullable String undecodable) {}

    /** Reads from a stream, which the caller closes. The source is its name in messages. */
    public Lines(String source, InputStream stream, Encoding encoding) {
        this.source = source;
        this.encoding = encoding;
        try {
            this.reader = new BufferedReader(new LineCap(encoding.marking(stream)), 1 << 11);
        } catch (IOException e) {
            throw unreadable(source, e);
        }
    }

    /** Passes over blank lines, and returns the line that {@link #next} will then give. */
    public @Nullable Line peekPastBlanks() {
        Line line = next();
        while (line != null && TypedText.plain(line.text()).isBlank()) {
            line = next();
        }
        peeked = line;
        return line;
    }

    /** Returns the next line, or null at the end of the input. */
    public @Nullable Line next() {
        Line line = nextEvenIfUndecodable();
        if (line != null && line.undecodable() != null) {
            throw new BadInputException(line.undecodable()).at(place(line.number()));
        }
        return line;
    }

    /** For a reader that can carry on after a bad line. */
    public @Nullable Line nextEvenIfUndecodable() {
        Line line = peeked != null ? peeked : read();
        peeked = null;
        return line;
    }

    private @Nullable Line read() {
        try {
            String text = reader.readLine();
            String undecodable = text != null && Encoding.hasBadBytes(text) ? encoding.complaint() : null;
            return text == null ? null : new Line(++number, text, text.getBytes(UTF_8).length, undecodable);
        } catch (IOException e) {
            throw unreadable(source, e);
        }
    }

    /** Drops the rest of a line once that is past the limit, so that it cannot fill the memory. */
    private static final class LineCap extends FilterReader {
        private long column;

        LineCap(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] text, int offset, int most) throws IOException {
            int length = in.read(text, offset, most);
            int end = offset;
            for (int i = offset; i < offset + length; i++) {
                column = text[i] == '\n' || text[i] == '\r' ? 0 : column + 1;
                text[end] = text[i];
                end += column <= MAX_TEXT + 1 ? 1 : 0;
            }
            return length < 0 ? length : end - offset;
        }
    }

    /** Returns the input's name, for a message. */
    public String source() {
        return source;
    }

    /** Returns {@code weighings.txt, line 3}. */
    public String place(long line) {
        return source + ", line " + line;
    }

    /** Does some work on a line, and puts that line's place in front of any error it meets. */
    public <T> T at(long line, Supplier<T> work) {
        try {
            return work.get();
        } catch (PonderException e) {
            throw e.at(place(line));
        }
    }

    /** Like {@link #at}, for work that has no result. */
    public void doAt(long line, Runnable work) {
        at(line, () -> {
            work.run();
            return line;
        });
    }

    /** Refuses a problem whose text is past {@link #MAX_TEXT}. */
    public static void checkSize(long size) {
        if (size > MAX_TEXT) {
            throw new LimitException("the problem's text is over the limit of 16 MB");
        }
    }

    private static BadInputException unreadable(String source, IOException e) {
        return new BadInputException(source + ": cannot be read: " + e.getMessage(), e);
    }
}
