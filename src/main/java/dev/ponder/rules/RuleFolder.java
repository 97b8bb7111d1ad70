package dev.ponder.rules;

import dev.ponder.error.RuleFailureException;
import dev.ponder.text.Words;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The DRL files and the case files of one rules folder, read once. */
public final class RuleFolder {
    private static final Pattern DRL = Pattern.compile("(?is).*\\.drl");
    private static final Pattern CASES = Pattern.compile("(?is)([^/]+/)?cases/.*\\.ya?ml");

    private final List<RuleFile> files;
    private final FolderContents contents;

    private RuleFolder(List<RuleFile> files, FolderContents contents) {
        this.files = files;
        this.contents = contents;
    }

    private static RuleFolder of(NavigableMap<String, byte[]> files) {
        return of(new FolderContents(files));
    }

    private static RuleFolder of(FolderContents contents) {
        return new RuleFolder(decode(contents, DRL), contents);
    }

    /** Returns a folder that has only these DRL files. */
    public static RuleFolder of(List<RuleFile> files) {
        return new RuleFolder(List.copyOf(files), new FolderContents(new TreeMap<>()));
    }

    /** Returns a folder with some texts, each under a path such as {@code coins/mine.drl}. */
    public static RuleFolder ofTexts(Map<String, String> texts) {
        NavigableMap<String, byte[]> contents = new TreeMap<>();
        texts.forEach((path, text) -> {
            if (!isWanted(path) || !RuleFile.isPlainPath(path)) {
                throw new RuleFailureException(
                        Words.quote(path) + " is not the path of a rule file; expected one such as coins/mine.drl");
            }
            contents.put(path, text.getBytes(StandardCharsets.UTF_8));
        });
        return of(contents);
    }

    /** Reads the rules that were built into this library from the project's {@code rules/} folder. */
    public static RuleFolder bundled() {
        return of(ClassPathFolder.bundled());
    }

    public static RuleFolder onClassPath(ClassLoader loader, String folder) {
        return of(ClassPathFolder.read(loader, folder));
    }

    /** Reads every such file under a folder, but for hidden ones such as editors leave behind. */
    public static RuleFolder read(Path folder) {
        return read(List.of(folder)).get(0);
    }

    /** The same for several folders, which are all of one version even if a link to them is swapped meanwhile. */
    public static List<RuleFolder> read(List<Path> folders) {
        return FolderContents.read(folders).stream().map(RuleFolder::of).toList();
    }

    static boolean isWanted(String path) {
        return (DRL.matcher(path).matches() || CASES.matcher(path).matches()) && !("/" + path).contains("/.");
    }

    private static List<RuleFile> decode(FolderContents contents, Pattern kind) {
        return contents.files().entrySet().stream()
                .filter(file -> kind.matcher(file.getKey()).matches())
                .map(file -> RuleFile.read(file.getKey(), new ByteArrayInputStream(file.getValue())))
                .toList();
    }

    /** Returns the DRL files, in the order of their paths. */
    public List<RuleFile> files() {
        return files;
    }

    /** Returns the case files. They are decoded only now, so that a broken one stops no decision. */
    public List<RuleFile> cases() {
        return decode(contents, CASES);
    }

    /** Returns whether it has a subfolder with this name, even an empty one. */
    public boolean hasSubfolder(String name) {
        return contents.subfolders().contains(name);
    }

    /** Returns whether another reading found the same files with the same bytes, and the same subfolders. */
    public boolean isSameAs(RuleFolder other) {
        return files.equals(other.files) && contents.isSameAs(other.contents);
    }
}
