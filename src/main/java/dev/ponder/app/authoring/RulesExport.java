package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drools.tables.TableFiles;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The effective rules and cases as one folder. Laid over the shipped rules, it has the same hashes as they have now. */
public record RulesExport(Path folder, List<String> files) implements Report {
    /** Writes the folder, unless that would overwrite a file that differs. */
    public static RulesExport write(Reasoner reasoner, Path folder) {
        SortedMap<String, String> texts = new TreeMap<>();
        for (LoadedPack pack : reasoner.catalog().packs()) {
            pack.source().files().forEach(file -> texts.put(file.path(), file.text()));
            CaseFiles suite = new CaseFiles(reasoner.catalog(), pack);
            List<CaseResult> results = suite.files().stream().anyMatch(suite::isSuperseded)
                    ? new CaseReport(reasoner, pack, false).results()
                    : List.of();
            suite.files().forEach(file -> texts.put(file.path(), withoutChangedCases(file, results)));
        }
        return write(texts, folder);
    }

    /** The same, for files from elsewhere, whose paths may not be what they seem. */
    public static RulesExport write(List<RuleFile> files, Path folder) {
        SortedMap<String, String> texts = new TreeMap<>();
        for (RuleFile file : files) {
            if (!RuleFile.isPlainPath(file.path().replace('\\', '/'))
                    || !file.path()
                            .matches("(?i)[^:\\x00]*(\\.drl(\\.xlsx?|\\.csv)?|/pack\\.yaml|/cases/.*\\.ya?ml)")) {
                throw new BadInputException(
                        Words.quote(file.path()) + " is not the path of a rule file, so nothing was written");
            }
            texts.put(file.path(), file.text());
        }
        for (RuleFile other :
                Files.isDirectory(folder) ? RuleFolder.read(folder).files() : List.<RuleFile>of()) {
            if (!texts.containsKey(other.path())) {
                throw new BadInputException(folder.resolve(other.path())
                        + ": this file would join the rules, so nothing was written; expected a new or empty folder");
            }
        }
        return write(texts, folder);
    }

    private static RulesExport write(SortedMap<String, String> texts, Path folder) {
        try {
            for (Map.Entry<String, String> file : texts.entrySet()) {
                requireNothingLost(folder.resolve(file.getKey()), new RuleFile(file.getKey(), file.getValue()));
            }
            for (Map.Entry<String, String> file : texts.entrySet()) {
                Path target = folder.resolve(file.getKey());
                Files.createDirectories(target.resolveSibling(""));
                // A table that is there has the same cells, and its own formats and formulas.
                if (!Files.exists(target)) {
                    Files.write(target, TableFiles.bytesOf(new RuleFile(file.getKey(), file.getValue())));
                }
            }
        } catch (IOException e) {
            throw new BadInputException(
                    folder + ": cannot be written (" + e.getMessage() + "); expected a new folder where you may write",
                    e);
        }
        return new RulesExport(folder, List.copyOf(texts.keySet()));
    }

    private static void requireNothingLost(Path target, RuleFile file) throws IOException {
        if (Files.exists(target)
                && !(Sheet.isPath(file.path())
                        ? RuleFolder.decode(file.path(), Files.readAllBytes(target))
                                .equals(file)
                        : Arrays.equals(Files.readAllBytes(target), TableFiles.bytesOf(file)))) {
            throw new BadInputException(target
                    + ": this file would be overwritten, so nothing was written; expected a new or empty folder");
        }
    }

    /** Once in one folder with the rules that changed it, a case would fail. So it becomes a comment. */
    private static String withoutChangedCases(RuleFile file, List<CaseResult> results) {
        List<String> lines = new ArrayList<>(file.text().lines().toList());
        for (CaseResult result : results) {
            if (result.status() == CaseResult.Status.CHANGED
                    && result.ruleCase().file().equals(file)) {
                int first = result.ruleCase().source().line("") - 1;
                for (int line = first; line < result.ruleCase().source().lastLine(); line++) {
                    lines.set(line, "# " + lines.get(line) + (line == first ? "  (changed by the custom rules)" : ""));
                }
            }
        }
        return String.join("\n", lines) + "\n";
    }

    @Override
    public List<String> lines() {
        long rules = files.stream()
                .filter(file -> file.matches("(?is).*\\.drl(\\.\\w+)?|[^/]*/pack\\.yaml"))
                .count();
        String cases = files.size() == rules
                ? ". Read them"
                : " and " + Words.count(files.size() - rules, "case file") + ". Edit them";
        return List.of("Wrote " + Words.count(rules, "rule file") + cases + ", and pass --rules " + folder);
    }

    @Override
    public JsonNode toJson() {
        return Json.object().put("folder", folder.toString()).set("files", Json.texts(files));
    }
}
