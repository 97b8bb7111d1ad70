package dev.ponder.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbered lines from UTF-8 or UTF-16, with any line ends. It holds one line at a time and never waits for more
 * input than that line needs, so a batch streams.
 */
public final class Lines {
    /** The most text that one problem may take up. */
    public static final int MAX_TEXT = 16 << 20;

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final String source;
    private final Reader reader;
    private final boolean rawBytes;
    private final char[] buffer = new char[1 << 11];
    private int position;
    private int end;
    private boolean afterReturn;
    private long number;
    private @Nullable Line peeked;

    /**
     * One line, without its end.
     *
     * @param size what it counts towards {@link #MAX_TEXT}; the text of a line past that limit is cut short
     * @param legacy whether it was not UTF-8, and so was read as Windows-1252, the code page of Western spreadsheets
     */
    public record Line(long number, String text, long size, boolean legacy) {}

    /** Reads from a stream, which the caller closes. The source is its name in messages. */
    public Lines(String source, InputStream stream) {
        this.source = source;
        try {
            PushbackInputStream in = Encoding.rewindable(stream);
            Charset charset = Encoding.detect(in);
            // UTF-8 is split first and decoded a line at a time, so that one bad byte spoils only its own line.
            this.rawBytes = charset.equals(UTF_8);
            this.reader = new InputStreamReader(in, rawBytes ? ISO_8859_1 : charset);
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
        Line line = peeked != null ? peeked : read();
        peeked = null;
        return line;
    }

    private @Nullable Line read() {
        StringBuilder text = new StringBuilder();
        long size = 0;
        while (position < end || refill()) {
            char c = buffer[position++];
            boolean restOfCrlf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (restOfCrlf) {
                continue;
            }
            if (c == '\n' || c == '\r') {
                return decode(text.toString(), size);
            }
            if (size++ < MAX_TEXT) {
                text.append(c);
            }
        }
        return size == 0 ? null : decode(text.toString(), size);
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

    private Line decode(String text, long size) {
        number++;
        if (!rawBytes || isAscii(text)) {
            return new Line(number, text, size, false);
        }
        byte[] bytes = text.getBytes(ISO_8859_1);
        try {
            return new Line(
                    number, UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), size, false);
        } catch (CharacterCodingException e) {
            return new Line(number, new String(bytes, WINDOWS), size, true);
        }
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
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
