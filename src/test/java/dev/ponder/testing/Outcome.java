package dev.ponder.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.app.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** What a command did. */
public record Outcome(int exit, String out, String err) {
    /** Runs the command line in this JVM. */
    public static Outcome of(String input, String... args) {
        return of(input.getBytes(UTF_8), args);
    }

    public static Outcome of(byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(args, new ByteArrayInputStream(input), out, err);
        return new Outcome(exit, out.toString(UTF_8), err.toString(UTF_8));
    }
}
