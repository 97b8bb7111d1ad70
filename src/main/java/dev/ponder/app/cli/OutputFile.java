package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Links;
import dev.ponder.internal.io.OwnerOnly;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The files that commands write. One replaces only an earlier one of its kind, which is told by how it begins. */
enum OutputFile {
    TRACE("trace", "(== |\\{\"event\":\"run\",\"purpose\":\")Deciding the problem"),
    JUNIT("JUnit report", "<\\?xml version=\"1.0\" encoding=\"UTF-8\"\\?>\n<testsuites>\n");

    private static final int ENOUGH_TO_TELL = 100;

    private final String kind;
    private final Pattern beginning;

    OutputFile(String kind, String beginning) {
        this.kind = kind;
        this.beginning = Pattern.compile(beginning);
    }

    /** Refuses a file that has something else in it. A device or a pipe has nothing to lose. */
    void requireReplaceable(Path file) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(ENOUGH_TO_TELL), UTF_8);
            if (!start.isEmpty() && !beginning.matcher(start).lookingAt()) {
                throw new BadInputException(file + ": this file is not an earlier " + kind
                        + ", and is left as it is; expected a new file to write to");
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** A trace has every value of every fact, so it is for its owner alone. */
    Writer create(Path file) {
        requireReplaceable(file);
        try {
            if (this == TRACE) {
                OwnerOnly.createIfAbsent(Files.exists(file) ? file : new Links().resolve(file));
                OwnerOnly.closeToOthers(file);
            }
            return new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8));
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    private static BadInputException unwritable(Path file, IOException e) {
        return new BadInputException(
                file + ": cannot be written; expected a file of yours, in a folder that you may write to", e);
    }
}
