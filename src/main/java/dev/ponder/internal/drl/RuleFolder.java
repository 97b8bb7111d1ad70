package dev.ponder.internal.drl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.drools.tables.CsvTable;
import dev.ponder.internal.drools.tables.TableFiles;
import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.text.Words;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The DRL, the decision tables, the pack.yaml files and the case files of one rules folder, read once. */
public final class RuleFolder {
    private static final Pattern DRL = Pattern.compile("(?is).*\\.drl(\\.(xlsx?|csv))?");
    private static final Pattern CASES = Pattern.compile("(?is)([^/]+/)?cases/.*\\.ya?ml");

    private static final Pattern SETTINGS = Pattern.compile("(?s)([^/]+/)?pack\\.yaml");

    private static final List<String> RELEASES = List.of("361724b");

    private final FolderContents contents;
    private final Map<String, RuleFile> decoded = new HashMap<>();
    private final Map<String, ParsedFile> parsed = new HashMap<>();

    private final boolean release;

    private RuleFolder(FolderContents contents) {
        this(contents, false);
    }

    private RuleFolder(FolderContents contents, boolean release) {
        this.contents = contents;
        this.release = release;
    }

    private static RuleFolder of(NavigableMap<String, ByteBuffer> files) {
        return new RuleFolder(new FolderContents(files, Set.of()));
    }

    /** Returns a folder that has only these files, as another gave them. */
    public static RuleFolder of(List<RuleFile> files) {
        RuleFolder folder = ofSaved(files);
        files.stream()
                .filter(file -> Sheet.isPath(file.path()))
                .forEach(table -> folder.decoded.put(table.path(), table));
        return folder;
    }

    private static RuleFolder ofSaved(List<RuleFile> files) {
        NavigableMap<String, ByteBuffer> contents = new TreeMap<>();
        files.forEach(
                file -> contents.put(file.path(), ByteBuffer.wrap(file.text().getBytes(UTF_8))));
        return of(contents);
    }

    /** Returns a folder with some texts, each under a path such as {@code coins/mine.drl}. */
    public static RuleFolder ofTexts(Map<String, String> texts) {
        List<RuleFile> files = new ArrayList<>();
        texts.forEach((path, text) -> {
            if (!isWanted(path) || !RuleFile.isPlainPath(path)) {
                throw new RuleFailureException(
                        Words.quote(path) + " is not the path of a rule file; expected one such as coins/mine.drl");
            }
            files.add(new RuleFile(path, text));
        });
        return ofSaved(files);
    }

    /** Reads the rules that were built into this library from the project's {@code rules/} folder. */
    public static RuleFolder bundled() {
        return of(ClassPathFolder.bundled());
    }

    /** Reads the rules that each release shipped, which its decisions are certified against. */
    public static List<RuleFolder> released() {
        return RELEASES.stream()
                .map(name -> new RuleFolder(
                        onClassPath(RuleFolder.class.getClassLoader(), "dev/ponder/releases/" + name).contents, true))
                .toList();
    }

    /** Returns whether it is one of those. Over such a folder, its rules are the ones that count as shipped. */
    public boolean isRelease() {
        return release;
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
        return FolderContents.read(folders).stream().map(RuleFolder::new).toList();
    }

    static boolean isWanted(String path) {
        return (DRL.matcher(path).matches()
                        || SETTINGS.matcher(path).matches()
                        || CASES.matcher(path).matches())
                && !("/" + path).contains("/.")
                && !("/" + path).contains("/~$");
    }

    private synchronized List<RuleFile> decode(Pattern kind) {
        return contents.files().entrySet().stream()
                .filter(file -> kind.matcher(file.getKey()).matches())
                .map(file -> decoded.computeIfAbsent(
                        file.getKey(), path -> decode(path, file.getValue().array())))
                .toList();
    }

    public static RuleFile decode(String path, byte[] bytes) {
        if (!Sheet.isPath(path)) {
            return decodeText(path, bytes);
        }
        boolean csv = path.toLowerCase(Locale.ROOT).endsWith(".csv");
        return new RuleFile(
                path,
                (csv ? CsvTable.read(path, decodeText(path, bytes).text()) : TableFiles.readWorkbook(path, bytes))
                        .toText());
    }

    private static RuleFile decodeText(String path, byte[] bytes) {
        try (BufferedReader text = new BufferedReader(Encoding.FIXED.reader(new ByteArrayInputStream(bytes)))) {
            StringBuilder lines = new StringBuilder();
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                lines.append(line).append('\n');
            }
            return new RuleFile(path, lines.toString());
        } catch (IOException e) {
            throw new RuleFailureException(
                    path + (e instanceof Encoding.Undecodable bad ? ":" + bad.line() : "") + ": " + e.getMessage(), e);
        }
    }

    /** Returns the DRL files and the tables, in the order of their paths. A service looks at a folder often, so they are decoded only now. */
    public List<RuleFile> files() {
        return decode(DRL);
    }

    /** Returns the DRL files of some subfolders. Each is parsed once, when it is first asked for. */
    public synchronized List<ParsedFile> parsed(Predicate<String> subfolders) {
        return files().stream()
                .filter(file -> subfolders.test(file.folder()))
                .map(file -> parsed.computeIfAbsent(file.path(), path -> ParsedFile.of(file)))
                .toList();
    }

    /** Returns each {@code pack.yaml}. */
    public List<RuleFile> settings() {
        return decode(SETTINGS);
    }

    /** Returns the case files. They are decoded only now, so that a broken one stops no decision. */
    public List<RuleFile> cases() {
        return decode(CASES);
    }

    /** Returns the same folder with nothing in some of its subfolders. */
    public synchronized RuleFolder without(Set<String> subfolders) {
        NavigableMap<String, ByteBuffer> rest = new TreeMap<>(contents.files());
        if (!rest.keySet().removeIf(path -> subfolders.stream().anyMatch(name -> path.startsWith(name + "/")))) {
            return this;
        }
        RuleFolder part = new RuleFolder(new FolderContents(rest, contents.subfolders()), release);
        part.decoded.putAll(decoded);
        part.parsed.putAll(parsed);
        return part;
    }

    /** Returns whether it has a subfolder with this name, even an empty one. */
    public boolean hasSubfolder(String name) {
        return contents.subfolders().contains(name);
    }

    /** Returns whether another reading found the same files with the same bytes, and the same subfolders. */
    public boolean isSameAs(RuleFolder other) {
        return contents.equals(other.contents);
    }
}
