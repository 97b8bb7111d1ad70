package dev.ponder.rules;

import dev.ponder.error.RuleFailureException;
import dev.ponder.text.Lines;
import dev.ponder.text.Sha256;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;

/**
 * The text of a file in a rules folder, with {@code \n} line ends and no byte-order mark, so that it hashes alike on every machine.
 *
 * @param path relative to its rules folder, with forward slashes
 */
public record RuleFile(String path, String text) {

    static RuleFile read(String path, InputStream in) {
        Lines lines = new Lines(path, in);
        StringBuilder text = new StringBuilder();
        for (Lines.Line line = lines.nextEvenIfUndecodable(); line != null; line = lines.nextEvenIfUndecodable()) {
            if (line.undecodable() != null) {
                throw new RuleFailureException(path + ":" + line.number() + ": " + line.undecodable());
            }
            text.append(line.text()).append('\n');
        }
        return new RuleFile(path, text.toString());
    }

    /** Returns whether a path stays inside its folder, and has no empty part. */
    public static boolean isPlainPath(String path) {
        return Stream.of(path.split("/", -1)).noneMatch(part -> part.isEmpty() || part.startsWith("."));
    }

    /** Returns the folder at the top of the path: a pack's name, or {@code search}. */
    public String folder() {
        return path.substring(0, Math.max(0, path.indexOf('/')));
    }

    /** Returns whether the DRL has a match for a regular expression, outside its comments and strings. */
    public boolean mentions(String regex) {
        Code code = new Code(this);
        return code.first(regex, code.whole()).isPresent();
    }

    /** Returns the number of the line that an offset is on, from 1. */
    int lineAt(int offset) {
        return 1
                + (int) text.chars()
                        .limit(Math.max(0, offset))
                        .filter(c -> c == '\n')
                        .count();
    }

    String line(int number) {
        return text.lines().skip(number - 1L).findFirst().orElse("");
    }

    public Mistake mistake(int line, String cause) {
        return new Mistake(path, line, line(line), cause);
    }

    /** Returns the hash that names a rule set with these files, which are in the order of their paths. */
    public static String hash(List<RuleFile> files) {
        StringBuilder everything = new StringBuilder();
        files.forEach(file -> everything.append(file.path + "\0" + file.text + "\0"));
        return Sha256.of(everything.toString());
    }
}
