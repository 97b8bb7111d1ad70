package dev.ponder.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The one kind of hash that Ponder writes. */
public final class Sha256 {
    public static final String PREFIX = "sha256:";

    private Sha256() {}

    /** Returns {@code sha256:} and 64 hex digits, for the text in UTF-8. */
    public static String of(String text) {
        try {
            return PREFIX
                    + HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
