package dev.ponder.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Mends arguments that the JVM decoded as ASCII, which it does under the C locale of many containers. */
final class Arguments {
    private static final String LOST = "\ufffd";

    private Arguments() {}

    /** Reads the arguments again, as UTF-8, where Linux keeps them. */
    static String[] mended(String[] args) {
        if (Arrays.stream(args).noneMatch(arg -> arg.contains(LOST))) {
            return args;
        }
        try {
            String[] all = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8).split("\0", -1);
            // The last argument ends with a zero byte too, which leaves an empty string after it.
            int first = all.length - 1 - args.length;
            String[] mended = args.clone();
            for (int i = 0; first > 0 && i < args.length; i++) {
                if (ascii(all[first + i]).equals(ascii(args[i]))) {
                    mended[i] = all[first + i];
                }
            }
            return mended;
        } catch (IOException elsewhere) {
            return args;
        }
    }

    private static String ascii(String text) {
        return text.replaceAll("\\P{ASCII}", "");
    }
}
