package dev.ponder.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** Reads the files that are in the jar. A name is relative to a class, unless it begins with a slash. */
public final class Resources {
    private Resources() {}

    public static Optional<byte[]> bytes(Class<?> beside, String name) {
        return Uncheck.get(() -> {
            try (InputStream in = beside.getResourceAsStream(name)) {
                return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
            }
        });
    }

    public static String text(Class<?> beside, String name) {
        return new String(bytes(beside, name).orElseThrow(), UTF_8);
    }
}
