package dev.ponder.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that the last release made. */
public final class Released {
    public static final Path FOLDER = Path.of("src/test/resources/released").toAbsolutePath();

    private Released() {}

    public static Path rules(String name) {
        return FOLDER.resolve("rules").resolve(name);
    }

    /** Returns a file's lines, without its comments. */
    public static List<String> lines(String file) {
        try {
            return Files.readAllLines(FOLDER.resolve(file)).stream()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A later release may add fields to an object, and change nothing else. */
    static void requireAllOf(JsonNode then, JsonNode now, String pointer) {
        if (then.isObject()) {
            then.forEachEntry((name, value) -> requireAllOf(value, now.path(name), pointer + "/" + name));
        } else if (then.isArray()) {
            assertThat(now.size()).as("the length of %s", pointer).isEqualTo(then.size());
            for (int i = 0; i < then.size(); i++) {
                requireAllOf(then.get(i), now.path(i), pointer + "/" + i);
            }
        } else {
            assertThat(now).as(pointer).isEqualTo(then);
        }
    }
}
