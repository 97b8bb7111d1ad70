package dev.ponder.internal.model;

import dev.ponder.internal.io.Resources;
import dev.ponder.internal.text.Sha256;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The checked-in list of the shipped files' and rules' hashes. The build never rewrites it, so an edit in the checkout's
 * {@code rules/} counts as custom until a maintainer has it made again.
 */
public final class ShippedHashes {
    public static final String NAME = "shipped.tsv";
    public static final String RESOURCE = "/dev/ponder/packs/" + NAME;
    private static final String HEADER =
            "# Hash, file and rule name of all that is shipped. docs/architecture.md has the command that rewrites this list.\n";
    private static final List<String> LINES =
            Resources.text(ShippedHashes.class, RESOURCE).lines().toList();

    private static final Set<String> NAMES = LINES.stream()
            .map(line -> line.split("\t", -1))
            .filter(cells -> cells.length > 2)
            .map(cells -> cells[2])
            .collect(Collectors.toSet());

    private ShippedHashes() {}

    private static String lineOf(RuleFile file) {
        return Sha256.of(file.text()) + "\t" + file.path();
    }

    private static String lineOf(Rule rule) {
        return Sha256.of(rule.text()) + "\t" + rule.ref().file() + "\t" + rule.name();
    }

    public static boolean has(RuleFile file) {
        return LINES.contains(lineOf(file));
    }

    public static boolean has(Rule rule) {
        return hasName(rule) && LINES.contains(lineOf(rule));
    }

    /** Returns whether a rule is a shipped one, or has the name of one and so takes its place. */
    public static boolean hasName(Rule rule) {
        return NAMES.contains(rule.name());
    }

    /** Returns the names of the shipped rules of a pack that are not in force, as shipped, any more. */
    public static List<String> missingFrom(List<Rule> inForce, PackSpec pack) {
        Set<String> present = inForce.stream().map(ShippedHashes::lineOf).collect(Collectors.toSet());
        return LINES.stream()
                .filter(line -> !present.contains(line))
                .map(line -> line.split("\t", -1))
                .filter(cells -> cells.length > 2 && pack.takes(cells[1]))
                .filter(cells -> !(pack.own() && cells[1].startsWith(pack.name() + "/")))
                .map(cells -> cells[2])
                .sorted()
                .toList();
    }

    /** Returns the list that declares some files to be the shipped rules. */
    public static String listOf(List<DrlFile> files) {
        return files.stream()
                .flatMap(file -> Stream.concat(
                        Stream.of(lineOf(file.source())), file.rules().stream().map(ShippedHashes::lineOf)))
                .collect(Collectors.joining("\n", HEADER, "\n"));
    }
}
