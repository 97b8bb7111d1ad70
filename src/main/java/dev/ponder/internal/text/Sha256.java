package dev.ponder.internal.text;

import org.apache.commons.codec.digest.DigestUtils;

/** The one kind of hash that Ponder writes. */
public final class Sha256 {
    public static final String PREFIX = "sha256:";

    private Sha256() {}

    /** Returns {@code sha256:} and 64 hex digits, for the text in UTF-8. */
    public static String of(String text) {
        return PREFIX + DigestUtils.sha256Hex(text);
    }
}
