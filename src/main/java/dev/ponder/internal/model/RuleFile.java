package dev.ponder.internal.model;

import dev.ponder.internal.text.Sha256;
import java.util.List;
import java.util.stream.Stream;

/**
 * The text of a file in a rules folder, with {@code \n} line ends and no byte-order mark, so that it hashes alike on every machine.
 *
 * @param path relative to its rules folder, with forward slashes
 */
public record RuleFile(String path, String text) {
    /** Returns whether a path stays inside its folder, and has no empty part. */
    public static boolean isPlainPath(String path) {
        return Stream.of(path.split("/", -1)).noneMatch(part -> part.isEmpty() || part.startsWith("."));
    }

    /** Returns the folder at the top of the path: a pack's name, or {@code search}. */
    public String folder() {
        return path.substring(0, Math.max(0, path.indexOf('/')));
    }

    /** Returns the number of the line that an offset is on, from 1. */
    public int lineAt(int offset) {
        return 1
                + (int) text.chars()
                        .limit(Math.max(0, offset))
                        .filter(c -> c == '\n')
                        .count();
    }

    public String line(int number) {
        return text.lines().skip(number - 1L).findFirst().orElse("");
    }

    public Mistake mistake(int line, String cause) {
        return new Mistake(path, line, line(line), cause);
    }

    public Mistake mistakeAt(int offset, String cause) {
        return mistake(lineAt(offset), cause);
    }

    /** Returns the hash that names a rule set with these files, which are in the order of their paths. */
    public static String hash(List<RuleFile> files) {
        StringBuilder everything = new StringBuilder();
        files.forEach(file -> everything.append(file.path + "\0" + file.text + "\0"));
        return Sha256.of(everything.toString());
    }
}
