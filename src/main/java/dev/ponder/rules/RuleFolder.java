package dev.ponder.rules;

import dev.ponder.error.RuleFailureException;
import dev.ponder.text.Spelling;
import dev.ponder.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The DRL files of one rules folder, read once. */
public final class RuleFolder {
    private final List<RuleFile> files;

    private RuleFolder(List<RuleFile> files) {
        this.files = files.stream().sorted(Comparator.comparing(RuleFile::path)).toList();
    }

    /** Reads the rules that were built into this library from the project's {@code rules/} folder. */
    public static RuleFolder bundled() {
        URL list = Objects.requireNonNull(RuleFolder.class.getResource(Shipped.RESOURCE), Shipped.RESOURCE);
        try {
            if (list.openConnection() instanceof JarURLConnection jar) {
                return new RuleFolder(readJar(jar));
            }
            return read(Path.of(list.toURI()).resolveSibling(""));
        } catch (IOException | URISyntaxException e) {
            throw new RuleFailureException("the shipped rules cannot be read: " + e, e);
        }
    }

    private static List<RuleFile> readJar(JarURLConnection connection) throws IOException {
        String root = connection.getEntryName().replace(Shipped.NAME, "");
        List<RuleFile> files = new ArrayList<>();
        // A cached jar is shared with the whole program, and is not ours to close.
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(root) && isDrl(entry.getName().substring(root.length()))) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        files.add(RuleFile.read(entry.getName().substring(root.length()), in));
                    }
                }
            }
        }
        return files;
    }

    /** Reads every DRL file under a folder, but for hidden ones such as editors leave behind. */
    public static RuleFolder read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new RuleFailureException(
                    folder + ": there is no such folder; expected a rules folder, with files such as coins/mine.drl");
        }
        List<RuleFile> files = new ArrayList<>();
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(path -> !Files.isDirectory(path)).toList()) {
                String path = folder.relativize(file)
                        .toString()
                        .replace(folder.getFileSystem().getSeparator(), "/");
                if (isDrl(path)) {
                    try (InputStream in = Files.newInputStream(file)) {
                        files.add(RuleFile.read(path, in));
                    }
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new RuleFailureException(folder + ": the rules cannot be read: " + e.getMessage(), e);
        }
        return new RuleFolder(files);
    }

    private static boolean isDrl(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".drl") && !("/" + path).contains("/.");
    }

    /** Refuses a file that no pack would load, so that a misplaced rule is never silently left out. */
    public void requireWithin(Collection<String> folders) {
        for (RuleFile file : files) {
            if (file.folder().isEmpty()) {
                throw new RuleFailureException(file.path() + ": this file is in no pack; expected it in a subfolder "
                        + "of the rules folder named " + Words.or(folders));
            }
            if (!folders.contains(file.folder())) {
                throw new RuleFailureException(file.path() + ": there is no pack " + Words.quote(file.folder()) + "; "
                        + Spelling.hint(file.folder(), folders));
            }
        }
    }

    List<RuleFile> files() {
        return files;
    }
}
