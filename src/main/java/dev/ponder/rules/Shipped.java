package dev.ponder.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.text.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The checked-in list of the shipped files' and rules' hashes. The build never rewrites it, so an edit in the
 * checkout's {@code rules/} counts as custom until a maintainer runs {@link #main}.
 */
public final class Shipped {
    static final String NAME = "shipped.tsv";
    static final String RESOURCE = "/dev/ponder/packs/" + NAME;

    private static final String HEADER = "# Hash, file and rule name of all that is shipped. "
            + "docs/architecture.md has the command that rewrites this list.\n";

    private final List<Entry> entries;
    private final Set<String> lines = new HashSet<>();

    /** A rule, or a whole file if the name is empty. */
    private record Entry(String hash, String file, String name) {
        static Entry of(RuleFile file) {
            return new Entry(Sha256.of(file.text()), file.path(), "");
        }

        static Entry of(RuleDefinition rule) {
            return new Entry(Sha256.of(rule.text()), rule.ref().file(), rule.name());
        }

        static Entry parse(String line) {
            String[] cells = line.split("\t", -1);
            return new Entry(cells[0], cells[1], cells.length > 2 ? cells[2] : "");
        }

        String line() {
            return hash + "\t" + file + (name.isEmpty() ? "" : "\t" + name) + "\n";
        }
    }

    private Shipped(List<Entry> entries) {
        this.entries = entries;
        entries.forEach(entry -> lines.add(entry.line()));
    }

    static Shipped load() {
        try (InputStream in = Objects.requireNonNull(Shipped.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return new Shipped(new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(Entry::parse)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean has(RuleFile file) {
        return lines.contains(Entry.of(file).line());
    }

    boolean has(RuleDefinition rule) {
        return lines.contains(Entry.of(rule).line());
    }

    /** Returns the names of the shipped rules of these folders that are not in force, as shipped, any more. */
    List<String> missingFrom(Collection<RuleDefinition> inForce, Collection<String> folders) {
        Set<String> present =
                Set.copyOf(inForce.stream().map(rule -> Entry.of(rule).line()).toList());
        return entries.stream()
                .filter(entry -> !entry.name().isEmpty() && !present.contains(entry.line()))
                .filter(entry ->
                        folders.stream().anyMatch(folder -> entry.file().startsWith(folder + "/")))
                .map(Entry::name)
                .sorted()
                .toList();
    }

    /** The maintainer's command: declares the rules folder named by the one argument to be the shipped rules. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        StringBuilder list = new StringBuilder(HEADER);
        for (RuleFile file : RuleFolder.read(folder).files()) {
            list.append(Entry.of(file).line());
            ParsedFile.parse(file, Mistake::raise)
                    .rules()
                    .forEach(rule -> list.append(Entry.of(rule).line()));
        }
        Files.writeString(folder.resolve(NAME), list);
    }
}
