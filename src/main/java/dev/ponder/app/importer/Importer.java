package dev.ponder.app.importer;

import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.drl.ParsedFile;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.io.ClassFiles;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.packs.own.OwnPack;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Copies a project's DRL into a new pack, unchanged, and drafts its {@code pack.yaml}. Nothing is written unless the rules compile. */
public record Importer(
        Path source, Path folder, String pack, @Nullable String kbase, List<Path> libraries, Charset charset) {
    private static final String CLASSES = "classes";

    public ImportReport run() {
        requireNewPack();
        DroolsProject project = new DroolsProject(source);
        DeclaredBase base = DeclaredBase.choose(project.modules, kbase, pack);
        List<String> leftOut = new ArrayList<>();
        base.leftOut().forEach(setting -> leftOut.add("kmodule.xml: " + setting));
        project.otherRules.forEach(
                path -> leftOut.add(path + ": only DRL and decision tables of one sheet are loaded"));

        NavigableMap<String, byte[]> files = new TreeMap<>(project.rules);
        if (!charset.equals(StandardCharsets.UTF_8)) {
            files.replaceAll((path, saved) -> path.matches("(?is).*\\.xlsx?")
                    ? saved
                    : new String(saved, charset).getBytes(StandardCharsets.UTF_8));
        }
        List<String> outside = files.keySet().stream()
                .filter(path -> packagesOf(path, Objects.requireNonNull(files.get(path)))
                        .noneMatch(base::takes))
                .toList();
        if (outside.size() < files.size()) {
            outside.forEach(files::remove);
            outside.forEach(path -> leftOut.add(path + ": its package is not in the kbase " + base.name()));
        } else if (kbase == null) {
            leftOut.add("kmodule.xml: the packages of the kbase " + base.name()
                    + ", which have no DRL, so all of it is taken");
        } else {
            throw new BadInputException(source + ": the kbase " + Words.quote(kbase)
                    + " has no DRL in its packages; expected another after --kbase");
        }
        List<RuleFile> rules = files.entrySet().stream()
                .map(file -> RuleFolder.decode(pack + "/" + file.getKey(), file.getValue()))
                .toList();

        List<Path> classPath = Stream.concat(project.classPath.stream(), libraries.stream())
                .collect(Collectors.toCollection(ArrayList::new));
        NavigableMap<String, byte[]> compiled = project.classPath.isEmpty()
                ? ProjectCompiler.compile(project, rules, libraries, ClassFiles.read(libraries))
                : new TreeMap<>();
        ClassLoader classes = ClassFiles.read(compiled, classPath);
        compiled.forEach((path, bytes) -> files.put(CLASSES + "/" + path, bytes));
        if (!compiled.isEmpty()) {
            classPath.add(0, folder.resolve(pack).resolve(CLASSES));
        }

        PackDraft draft = draft(rules, classes, base.equality(), project.focusOrder());
        List<Mistake> mistakes = load(rules, draft.text(), classes).mistakes();
        files.put(PackFile.NAME, draft.text().getBytes(StandardCharsets.UTF_8));
        write(files);
        return new ImportReport(
                folder,
                pack,
                rules.stream().map(RuleFile::path).toList(),
                draft.text(),
                classPath,
                leftOut,
                draft.doubts,
                mistakes,
                draft.sampleProblem());
    }

    private void requireNewPack() {
        if (!pack.matches("(?U)\\w[\\w.-]*")
                || Packs.shippedNames().contains(pack)
                || OwnPack.SHARED_FOLDERS.contains(pack)) {
            throw new BadInputException(Words.quote(pack)
                    + " cannot be a new pack's name; expected a word of your own after --as, such as loans");
        }
        if (Files.exists(folder.resolve(pack), LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInputException(folder.resolve(pack)
                    + ": this is there already, so nothing was written; expected a new name after --as");
        }
    }

    /** Drools 6 went by a file's folder, and later ones go by its package line. */
    private static Stream<String> packagesOf(String path, byte[] saved) {
        return Stream.concat(
                Stream.of(FilenameUtils.getPathNoEndSeparator(path).replace('/', '.')),
                Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)")
                        .matcher(
                                Sheet.isPath(path)
                                        ? ParsedFile.parse(RuleFolder.decode(path, saved))
                                                .model()
                                                .source()
                                                .text()
                                        : new String(saved, StandardCharsets.UTF_8))
                        .results()
                        .map(found -> found.group(1)));
    }

    private PackDraft draft(List<RuleFile> rules, ClassLoader classes, boolean equality, List<String> turns) {
        try {
            return new PackDraft(
                    load(rules, "semantics: drools\nanswer: java.lang.Object\n", classes)
                            .source(),
                    equality,
                    turns);
        } catch (RuleFailureException e) {
            throw new RuleFailureException(
                    source
                            + ": the rules do not compile, so nothing was written. Any jar that they need goes after --classes. "
                            + String.valueOf(e.getMessage()).replaceFirst("^" + Pattern.quote(pack + "/"), ""),
                    e);
        }
    }

    private LoadedPack load(List<RuleFile> rules, String settings, ClassLoader classes) {
        RuleFolder own = RuleFolder.of(Stream.concat(
                        rules.stream(), Stream.of(new RuleFile(pack + "/" + PackFile.NAME, settings)))
                .toList());
        return new PackCatalog(List.of(RuleFolder.bundled(), own), classes, RuleCache.NONE).pack(pack);
    }

    private void write(NavigableMap<String, byte[]> files) {
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path target = folder.resolve(pack).resolve(file.getKey());
                Files.createDirectories(target.resolveSibling(""));
                Files.write(target, file.getValue(), StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException e) {
            throw new BadInputException(
                    folder + ": cannot be written (" + e.getMessage() + "); expected a folder where you may write", e);
        }
    }
}
