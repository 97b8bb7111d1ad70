package dev.ponder.app.audit;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import dev.ponder.decision.RuleRef;
import dev.ponder.internal.drl.ParsedFile;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What differs between the texts of two rule sets, which are only read.
 *
 * @param edited the rules that were added, changed or removed, each at its latest place
 */
record RuleChanges(List<Line> lines, List<RuleRef> edited) {
    /** A line that only one of them has. In a decision table it is a row. */
    record Line(String file, int line, String change, String text) {}

    static RuleChanges between(List<RuleFile> before, List<RuleFile> after) {
        List<RuleFile> gone =
                before.stream().filter(file -> !after.contains(file)).toList();
        List<RuleFile> come =
                after.stream().filter(file -> !before.contains(file)).toList();
        List<Line> lines = new ArrayList<>();
        Stream.concat(gone.stream(), come.stream())
                .map(RuleFile::path)
                .distinct()
                .sorted()
                .forEach(path -> {
                    for (AbstractDelta<String> delta : DiffUtils.diff(linesOf(gone, path), linesOf(come, path))
                            .getDeltas()) {
                        add(path, "removed", delta.getSource(), lines);
                        add(path, "added", delta.getTarget(), lines);
                    }
                });
        Map<String, Rule> was = rulesIn(gone);
        List<RuleRef> edited = new ArrayList<>();
        rulesIn(come).forEach((key, rule) -> {
            Rule old = was.remove(key);
            if (old == null || !old.text().equals(rule.text())) {
                edited.add(rule.ref());
            }
        });
        was.values().forEach(rule -> edited.add(rule.ref()));
        return new RuleChanges(lines, edited);
    }

    private static List<String> linesOf(List<RuleFile> files, String path) {
        return files.stream()
                .filter(file -> file.path().equals(path))
                .flatMap(file -> file.text().lines())
                .toList();
    }

    private static void add(String path, String change, Chunk<String> chunk, List<Line> lines) {
        for (int i = 0; i < chunk.size(); i++) {
            lines.add(new Line(
                    path, chunk.getPosition() + i + 1, change, chunk.getLines().get(i)));
        }
    }

    private static Map<String, Rule> rulesIn(List<RuleFile> files) {
        Map<String, Rule> rules = new LinkedHashMap<>();
        files.stream()
                .filter(file -> !file.path().endsWith("/" + PackFile.NAME))
                .flatMap(file -> ParsedFile.parse(file).model().rules().stream())
                .forEach(rule -> rules.put(rule.key(), rule));
        return rules;
    }
}
