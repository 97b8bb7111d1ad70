package dev.ponder.app.authoring;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.model.RuleFile;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A pack's effective case files. As with rules, a file replaces an earlier folder's file with the same path. */
final class CaseFiles {
    private final SortedMap<String, Entry> files = new TreeMap<>();
    private int lastWithRules;
    private int lastWithCases;

    private record Entry(RuleFile file, int folder) {}

    CaseFiles(PackCatalog catalog, LoadedPack pack) {
        for (int i = 0; i < pack.folders().size(); i++) {
            RuleFolder folder = pack.folders().get(i);
            for (RuleFile file : folder.cases()) {
                if (!catalog.hides(file.folder())) {
                    requirePack(catalog, file);
                }
                if (file.folder().equals(pack.name())) {
                    files.put(file.path(), new Entry(file, i));
                    lastWithCases = i;
                }
            }
            if (folder.files().stream()
                    .map(RuleFile::folder)
                    .anyMatch(pack.pack().spec().folders()::contains)) {
                lastWithRules = i;
            }
        }
    }

    private static void requirePack(PackCatalog catalog, RuleFile cases) {
        try {
            catalog.pack(cases.folder());
        } catch (BadInputException e) {
            throw e.at(cases.path());
        }
    }

    List<RuleFile> files() {
        return files.values().stream().map(Entry::file).toList();
    }

    List<RuleCase> cases() {
        return files().stream().flatMap(file -> RuleCase.allIn(file).stream()).toList();
    }

    /**
     * Returns whether a file's cases may come out otherwise without failing. They were written for rules that a later
     * folder has changed, and later cases say what is meant now.
     */
    boolean isSuperseded(RuleFile file) {
        Entry entry = files.get(file.path());
        return entry != null && entry.folder() < Math.min(lastWithRules, lastWithCases);
    }

    boolean isShipped(RuleFile file) {
        Entry entry = files.get(file.path());
        return entry != null && entry.folder() == 0;
    }
}
