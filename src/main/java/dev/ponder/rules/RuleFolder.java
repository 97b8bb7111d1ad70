package dev.ponder.rules;

import dev.ponder.error.RuleFailureException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The DRL files and the case files of one rules folder, read once. */
public final class RuleFolder {
    private static final Pattern DRL = Pattern.compile("(?is).*\\.drl");
    private static final Pattern CASES = Pattern.compile("(?is)([^/]+/)?cases/.*\\.ya?ml");

    private final List<RuleFile> files;
    private final SortedMap<String, byte[]> contents;

    private RuleFolder(List<RuleFile> files, SortedMap<String, byte[]> contents) {
        this.files = files;
        this.contents = contents;
    }

    private static RuleFolder of(SortedMap<String, byte[]> contents) {
        return new RuleFolder(decode(contents, DRL), contents);
    }

    /** Returns a folder that has one DRL file. */
    public static RuleFolder of(RuleFile file) {
        return new RuleFolder(List.of(file), new TreeMap<>());
    }

    /** Reads the rules that were built into this library from the project's {@code rules/} folder. */
    public static RuleFolder bundled() {
        URL list = Objects.requireNonNull(RuleFolder.class.getResource(Shipped.RESOURCE), Shipped.RESOURCE);
        try {
            if (list.openConnection() instanceof JarURLConnection jar) {
                return readJar(jar);
            }
            return read(Path.of(list.toURI()).resolveSibling(""));
        } catch (IOException | URISyntaxException e) {
            throw new RuleFailureException("the shipped rules cannot be read: " + e, e);
        }
    }

    private static RuleFolder readJar(JarURLConnection connection) throws IOException {
        String root = connection.getEntryName().replace(Shipped.NAME, "");
        SortedMap<String, byte[]> contents = new TreeMap<>();
        // A cached jar is shared with the whole program, and is not ours to close.
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(root) && isWanted(entry.getName().substring(root.length()))) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        contents.put(entry.getName().substring(root.length()), in.readAllBytes());
                    }
                }
            }
        }
        return of(contents);
    }

    /** Reads every such file under a folder, but for hidden ones such as editors leave behind. */
    public static RuleFolder read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new RuleFailureException(
                    folder + ": there is no such folder; expected a rules folder, with files such as coins/mine.drl");
        }
        SortedMap<String, byte[]> contents = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(path -> !Files.isDirectory(path)).toList()) {
                String path = folder.relativize(file)
                        .toString()
                        .replace(folder.getFileSystem().getSeparator(), "/");
                if (isWanted(path)) {
                    contents.put(path, Files.readAllBytes(file));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new RuleFailureException(folder + ": the rules cannot be read: " + e.getMessage(), e);
        }
        return of(contents);
    }

    private static boolean isWanted(String path) {
        return (DRL.matcher(path).matches() || CASES.matcher(path).matches()) && !("/" + path).contains("/.");
    }

    private static List<RuleFile> decode(SortedMap<String, byte[]> contents, Pattern kind) {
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
}
