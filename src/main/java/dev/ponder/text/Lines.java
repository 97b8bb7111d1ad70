package dev.ponder.text;

import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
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
    private final Reader reader;
    private final Encoding encoding;
    private final char[] buffer = new char[1 << 11];
    private int position;
    private int end;
    private char last;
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

    /** Reads UTF-8, or what a byte-order mark says. */
    public Lines(String source, InputStream stream) {
        this(source, stream, Encoding.FIXED);
    }

    /** Reads from a stream, which the caller closes. The source is its name in messages. */
    public Lines(String source, InputStream stream, Encoding encoding) {
        this.source = source;
        this.encoding = encoding;
        try {
            this.reader = encoding.marking(stream);
        } catch (IOException e) {
            throw unreadable(source, e);
        }
    }

    /** Passes over blank lines, and returns the line that {@link #next} will then give. */
    public @Nullable Line peekPastBlanks() {
        Line line = next();
        while (line != null && Typing.plain(line.text()).isBlank()) {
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
        StringBuilder text = new StringBuilder();
        long size = 0;
        String undecodable = null;
        while (position < end || refill()) {
            char before = last;
            char c = buffer[position++];
            last = c;
            if (before == '\r' && c == '\n') {
                continue;
            }
            if (c == '\n' || c == '\r') {
                return new Line(++number, text.toString(), size, undecodable);
            }
            if (Encoding.isBad(before, c)) {
                undecodable = encoding.complaint();
            }
            if (size < MAX_TEXT) {
                text.append(c);
            }
            size += c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
        }
        return size == 0 ? null : new Line(++number, text.toString(), size, undecodable);
    }

    private boolean refill() {
        try {
            position = 0;
            end = reader.read(buffer);
            return end > 0;
        } catch (IOException e) {
            throw unreadable(source, e);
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
