package dev.ponder.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;

/** Tells UTF-8 from UTF-16 by a text's first bytes, never by the platform's locale. */
final class Encoding {
    private static final int LOOKAHEAD = 3;

    private Encoding() {}

    /** Returns a stream that can take bytes back, and gives them up again without waiting for more. */
    static PushbackInputStream rewindable(InputStream stream) {
        return new PushbackInputStream(stream, LOOKAHEAD) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return super.read(bytes, offset, pos < buf.length ? Math.min(length, buf.length - pos) : length);
            }
        };
    }

    /** Returns the stream's encoding, and leaves the stream just after its byte-order mark, if it has one. */
    static Charset detect(PushbackInputStream in) throws IOException {
        byte[] start = in.readNBytes(1);
        in.unread(start);
        // Someone who has pressed only Enter is waiting for a reply, and will send no second byte.
        if (start.length == 1 && start[0] == '\n' && in.available() == 1) {
            return UTF_8;
        }
        start = in.readNBytes(2);
        int first = start.length > 0 ? start[0] & 0xff : -1;
        int second = start.length > 1 ? start[1] & 0xff : -1;
        if (first == 0xff && second == 0xfe) {
            return UTF_16LE;
        }
        if (first == 0xfe && second == 0xff) {
            return UTF_16BE;
        }
        if (first == 0xef && second == 0xbb) {
            int third = in.read();
            if (third == 0xbf) {
                return UTF_8;
            }
            if (third >= 0) {
                in.unread(third);
            }
        }
        in.unread(start);
        // Without a mark, UTF-16 shows itself by the zero byte beside an ASCII character.
        if (first > 0 && second == 0) {
            return UTF_16LE;
        }
        return first == 0 && second > 0 ? UTF_16BE : UTF_8;
    }
}
