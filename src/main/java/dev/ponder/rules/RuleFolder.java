package dev.ponder.rules;

import dev.ponder.error.RuleFailureException;
import dev.ponder.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The DRL files and the case files of one rules folder, read once. */
public final class RuleFolder {
    private static final Pattern DRL = Pattern.compile("(?is).*\\.drl");
    private static final Pattern CASES = Pattern.compile("(?is)([^/]+/)?cases/.*\\.ya?ml");

    private final List<RuleFile> files;
    private final NavigableMap<String, byte[]> contents;

    private RuleFolder(List<RuleFile> files, NavigableMap<String, byte[]> contents) {
        this.files = files;
        this.contents = contents;
    }

    private static RuleFolder of(NavigableMap<String, byte[]> contents) {
        return new RuleFolder(decode(contents, DRL), contents);
    }

    /** Returns a folder that has only these DRL files. */
    public static RuleFolder of(List<RuleFile> files) {
        return new RuleFolder(List.copyOf(files), new TreeMap<>());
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
        return of(contentsOf(folder));
    }

    static NavigableMap<String, byte[]> contentsOf(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new RuleFailureException(
                    folder + ": there is no such folder; expected a rules folder, with files such as coins/mine.drl");
        }
        NavigableMap<String, byte[]> contents = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(path -> !Files.isDirectory(path)).toList()) {
                String path = folder.relativize(file)
                        .toString()
                        .replace(folder.getFileSystem().getSeparator(), "/");
                if (isWanted(path)) {
                    contents.put(path, Files.readAllBytes(file));
                }
            }
        } catch (NoSuchFileException | AccessDeniedException e) {
            String cause =
                    e instanceof NoSuchFileException ? "it is gone, or is a link to nothing" : "permission denied";
            throw new RuleFailureException(e.getFile() + ": cannot be read: " + cause, e);
        } catch (IOException | UncheckedIOException e) {
            throw new RuleFailureException(folder + ": the rules cannot be read: " + e.getMessage(), e);
        }
        return contents;
    }

    static boolean isWanted(String path) {
        return (DRL.matcher(path).matches() || CASES.matcher(path).matches()) && !("/" + path).contains("/.");
    }

    private static List<RuleFile> decode(NavigableMap<String, byte[]> contents, Pattern kind) {
        return contents.entrySet().stream()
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

    /** Returns whether another reading found the same files with the same bytes. */
    public boolean isSameAs(RuleFolder other) {
        return files.equals(other.files)
                && contents.keySet().equals(other.contents.keySet())
                && contents.entrySet().stream()
                        .allMatch(file -> Arrays.equals(file.getValue(), other.contents.get(file.getKey())));
    }
}
