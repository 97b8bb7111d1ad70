package dev.ponder.rules;

import dev.ponder.decision.RuleSetRef;
import dev.ponder.error.RuleFailureException;
import dev.ponder.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A pack's effective rules: several folders, each laid over those before it. A file replaces an earlier file with its
 * path, and a rule replaces an earlier rule with its name.
 */
public final class RuleSet {
    private final SortedMap<String, ParsedFile> files = new TreeMap<>();
    private final SortedMap<String, RuleDefinition> rules = new TreeMap<>();
    private final RuleSetRef ref;

    /**
     * Lays the folders over each other, the shipped one first.
     *
     * @param parts the subfolders that make up the pack
     */
    public RuleSet(List<RuleFolder> folders, List<String> parts) {
        for (RuleFolder folder : folders) {
            lay(folder.files().stream()
                    .filter(file -> parts.contains(file.folder()))
                    .map(ParsedFile::parse)
                    .toList());
        }
        Shipped shipped = Shipped.load();
        List<String> custom = files.values().stream()
                .map(ParsedFile::file)
                .filter(file -> !shipped.has(file))
                .map(RuleFile::path)
                .toList();
        StringBuilder everything = new StringBuilder();
        files(rule -> true).forEach(file -> everything.append(file.path() + "\0" + file.text() + "\0"));
        ref = new RuleSetRef(RuleFile.hash(everything.toString()), custom, shipped.missingFrom(rules(), parts));
    }

    private void lay(List<ParsedFile> layer) {
        List<String> earlierNames = new ArrayList<>();
        files.values().forEach(file -> file.rules().forEach(rule -> earlierNames.add(rule.name())));
        for (ParsedFile file : layer) {
            String path = file.file().path();
            files.put(path, file);
            rules.values().removeIf(rule -> rule.ref().file().equals(path));
        }
        Map<String, RuleDefinition> seen = new HashMap<>();
        for (RuleDefinition rule :
                layer.stream().flatMap(file -> file.rules().stream()).toList()) {
            RuleDefinition twin = seen.put(rule.name(), rule);
            if (twin != null) {
                throw new RuleFailureException(rule.ref().place() + ": this rule has the same name as "
                        + twin.ref().describe() + "; expected a name of its own");
            }
            if (rule.enabled()) {
                rules.put(rule.name(), rule);
            } else if (earlierNames.contains(rule.name())) {
                rules.remove(rule.name());
            } else {
                throw new RuleFailureException(rule.ref().place() + ": there is no rule \"" + rule.name()
                        + "\" to turn off; " + Spelling.hint(rule.name(), earlierNames));
            }
        }
    }

    public RuleSetRef ref() {
        return ref;
    }

    /** Returns the rules in force, in the order of their names. */
    public Collection<RuleDefinition> rules() {
        return rules.values();
    }

    Collection<ParsedFile> parsedFiles() {
        return files.values();
    }

    /** Returns the text to compile, with only those of the rules in force that are chosen. */
    List<RuleFile> files(Predicate<RuleDefinition> chosen) {
        return files.values().stream()
                .map(file -> file.keeping(rule -> rule.equals(rules.get(rule.name())) && chosen.test(rule)))
                .toList();
    }
}
