package dev.ponder.internal.model;

import dev.ponder.decision.RuleRef;
import dev.ponder.internal.text.Sha256;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The text of a file in a rules folder, with {@code \n} line ends and no byte-order mark, so that it hashes alike on every machine.
 *
 * @param path relative to its rules folder, with forward slashes
 * @param text of a decision table, its {@linkplain Sheet#toText cells} or else, if it has a map, the DRL that was made of them
 */
public record RuleFile(String path, String text, @Nullable TableMap table) {
    public RuleFile(String path, String text) {
        this(path, text, null);
    }

    /** The other text has the same lines. */
    public RuleFile withText(String other) {
        return new RuleFile(path, other, table);
    }

    public @Nullable TableRow rowAt(int line) {
        return table == null ? null : table.originOf(line).rule();
    }

    public RuleRef refTo(String rule, int line) {
        return table == null
                ? new RuleRef(rule, path, line)
                : new RuleRef(rule, path, table.originOf(line).row() + 1, table.sheet.name());
    }

    public Mistake mistakeIn(Rule rule, String cause) {
        return table == null
                ? mistake(rule.ref().line(), cause)
                : mistakeAt(rule.span().start(), cause);
    }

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
        return table == null ? new Mistake(path, line, line(line), cause) : table.mistake(path, line, cause);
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
