package dev.ponder.rules;

import dev.ponder.decision.RuleSetRef;
import dev.ponder.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pack's effective rules: several folders, each laid over those before it. A file replaces an earlier file with its
 * path, and a rule replaces an earlier rule with its name.
 */
public final class RuleSet {
    private static final Pattern TOO_LATE =
            Pattern.compile("(?ms)^[^/\\n]*-group\\s+\"verdict\".*\\bnew\\s+(Start|Move|Ban|Goal)\\s*\\(");

    private final SortedMap<String, ParsedFile> files = new TreeMap<>();
    private final SortedMap<String, RuleDefinition> rules = new TreeMap<>();
    private final List<Replacement> replacements = new ArrayList<>();
    private final Shipped shipped = Shipped.load();
    private final RuleSetRef ref;

    /**
     * A rule that a later folder put out of force.
     *
     * @param by the rule of the same name, which may be {@code enabled false}; null if its file was replaced by one that
     *     lacks it
     */
    public record Replacement(RuleDefinition rule, @Nullable RuleDefinition by) {}

    /**
     * Lays the folders over each other, the shipped one first.
     *
     * @param parts the subfolders that make up the pack
     */
    public RuleSet(List<RuleFolder> folders, List<String> parts) {
        this(folders, parts, Mistake::raise);
    }

    /** The same, going on past mistakes. */
    public RuleSet(List<RuleFolder> folders, List<String> parts, Consumer<Mistake> mistakes) {
        for (RuleFolder folder : folders) {
            lay(
                    folder.files().stream()
                            .filter(file -> parts.contains(file.folder()))
                            .map(file -> Preparsed.find(file).orElseGet(() -> ParsedFile.parse(file, mistakes)))
                            .toList(),
                    mistakes);
        }
        if (parts.contains("search")) {
            requireMovesBeforeVerdict(mistakes);
        }

        List<String> custom = files.values().stream()
                .map(ParsedFile::file)
                .filter(file -> !shipped.has(file))
                .map(RuleFile::path)
                .toList();
        ref = new RuleSetRef(RuleFile.hash(files()), custom, shipped.missingFrom(rules(), parts));
    }

    private void lay(List<ParsedFile> layer, Consumer<Mistake> mistakes) {
        List<RuleDefinition> earlier = List.copyOf(rules.values());
        List<String> earlierNames = new ArrayList<>();
        files.values().forEach(file -> file.rules().forEach(rule -> earlierNames.add(rule.name())));
        for (ParsedFile file : layer) {
            String path = file.file().path();
            files.put(path, file);
            rules.values().removeIf(rule -> rule.ref().file().equals(path));
        }
        Map<String, RuleDefinition> seen = new HashMap<>();
        for (ParsedFile file : layer) {
            for (RuleDefinition rule : file.rules()) {
                Consumer<String> complain =
                        cause -> mistakes.accept(file.file().mistake(rule.ref().line(), cause));
                RuleDefinition twin = seen.putIfAbsent(rule.name(), rule);
                if (twin != null) {
                    complain.accept(
                            "this rule has the same name as " + twin.ref().describe() + "; expected a name of its own");
                } else if (rule.enabled()) {
                    rules.put(rule.name(), rule);
                } else if (earlierNames.contains(rule.name())) {
                    rules.remove(rule.name());
                } else {
                    complain.accept("there is no rule \"" + rule.name() + "\" to turn off; "
                            + Spelling.hint(rule.name(), earlierNames));
                }
            }
        }
        for (RuleDefinition rule : earlier) {
            RuleDefinition now = rules.get(rule.name());
            if (now == null
                    || !now.text().equals(rule.text())
                    || !now.ref().file().equals(rule.ref().file())) {
                replacements.add(new Replacement(rule, seen.get(rule.name())));
            }
        }
    }

    /** By the verdict the search is over, so such a rule would be passed over and the answer be wrong. */
    private void requireMovesBeforeVerdict(Consumer<Mistake> mistakes) {
        for (RuleDefinition rule : rules.values()) {
            if (!shipped.has(rule) && TOO_LATE.matcher(rule.text()).find()) {
                mistakes.accept(
                        Objects.requireNonNull(files.get(rule.ref().file()))
                                .file()
                                .mistake(
                                        rule.ref().line(),
                                        "the group \"verdict\" runs when the search is over, too late for this rule; expected no group, or \"next\""));
            }
        }
    }

    /** Returns false after a mistake, such as in a declaration, that would make Drools complain of sound rules too. */
    public boolean isWorthCompiling() {
        return files.values().stream().allMatch(ParsedFile::worthCompiling);
    }

    public RuleSetRef ref() {
        return ref;
    }

    /** Returns the rules in force, in the order of their names. */
    public Collection<RuleDefinition> rules() {
        return rules.values();
    }

    /** Returns whether a rule is a shipped one, word for word, though its file may have been edited elsewhere. */
    public boolean isAsShipped(RuleDefinition rule) {
        return shipped.has(rule);
    }

    public List<Replacement> replacements() {
        return List.copyOf(replacements);
    }

    public List<FactKind> declaredTypes() {
        return files.values().stream().flatMap(file -> file.types().stream()).toList();
    }

    /** Returns the text to compile, which the hash covers: every file, without the rules that are not in force. */
    public List<RuleFile> files() {
        return files.values().stream()
                .map(file -> file.keeping(this::isInForce))
                .toList();
    }

    @SuppressWarnings("ReferenceEquality") // Each is made once, and a record's equals is slow to start.
    private boolean isInForce(RuleDefinition rule) {
        return rule == rules.get(rule.name());
    }

    List<Part> parts() {
        return files().stream()
                .flatMap(file -> Part.of(Syntax.of(file, Mistake::raise)).stream())
                .toList();
    }
}
