package dev.ponder.internal.drl;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.drools.tables.TableFiles;
import dev.ponder.internal.io.Links;
import dev.ponder.internal.model.Sheet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a rules folder held at one moment.
 *
 * @param files the bytes of its rules and cases, under their paths
 * @param subfolders those at its top, even if they are empty
 */
record FolderContents(NavigableMap<String, ByteBuffer> files, Set<String> subfolders) {
    private static final int ATTEMPTS = 5;

    /**
     * Reads folders as one version, though a deployment may be swapping a link to them and deleting the old ones. Each
     * link is followed once, and two readings must agree.
     */
    static List<FolderContents> read(List<Path> folders) {
        for (int attempt = 1; ; attempt++) {
            boolean last = attempt == ATTEMPTS;
            Links links = new Links();
            try {
                List<FolderContents> first = read(folders, links);
                List<FolderContents> second = read(folders, links);
                for (int i = 0; i < folders.size(); i++) {
                    if (!first.get(i).equals(second.get(i))) {
                        throw new RuleFailureException(
                                folders.get(i)
                                        + ": the rules keep changing while they are read; expected them to be left alone for a moment");
                    }
                }
                if (last || links.areUnchanged()) {
                    return first;
                }
            } catch (RuleFailureException | IOException e) {
                if (last) {
                    throw e instanceof RuleFailureException known
                            ? known
                            : new RuleFailureException("the rules cannot be read: " + e.getMessage(), e);
                }
            }
        }
    }

    private static List<FolderContents> read(List<Path> folders, Links links) {
        return folders.stream().map(folder -> new Walk(folder, links).read()).toList();
    }

    /** One pass over one folder. It never enters a hidden one, such as {@code .git}. */
    private static final class Walk {
        private final Path folder;
        private final Links links;
        private final FolderContents found = new FolderContents(new TreeMap<>(), new TreeSet<>());
        private final Set<Path> entered = new HashSet<>();
        private String at = "";

        Walk(Path folder, Links links) {
            this.folder = folder;
            this.links = links;
        }

        FolderContents read() {
            try {
                Path real = links.resolve(folder);
                if (!Files.isDirectory(real)) {
                    throw new RuleFailureException(folder
                            + ": there is no such folder; expected a rules folder, with files such as coins/mine.drl");
                }
                enter(real, "");
                return found;
            } catch (IOException | DirectoryIteratorException e) {
                throw new RuleFailureException(folder.resolve(at) + ": cannot be read: " + causeOf(e), e);
            }
        }

        private static String causeOf(Exception e) {
            if (e instanceof NoSuchFileException) {
                return "it is gone, or is a link to nothing";
            }
            if (e instanceof FileSystemLoopException) {
                return "its links go round in a circle";
            }
            return e instanceof AccessDeniedException ? "permission denied" : String.valueOf(e.getMessage());
        }

        private void enter(Path real, String prefix) throws IOException {
            if (!entered.add(real)) {
                throw new FileSystemLoopException(prefix);
            }
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(real)) {
                for (Path entry : entries) {
                    String name = entry.getFileName().toString();
                    if (!name.startsWith(".")) {
                        visit(entry, prefix + name);
                    }
                }
            }
            entered.remove(real);
        }

        private void visit(Path entry, String path) throws IOException {
            at = path;
            Path real = links.resolve(entry);
            if (Files.isDirectory(real)) {
                if (!path.contains("/")) {
                    found.subfolders.add(path);
                }
                enter(real, path + "/");
            } else if (RuleFolder.isWanted(path)) {
                if (Sheet.isPath(path) && Files.size(real) > TableFiles.MOST_MB << 20) {
                    throw new RuleFailureException(
                            path + ": the table is over the limit of " + TableFiles.MOST_MB + " MB");
                }
                found.files.put(path, ByteBuffer.wrap(Files.readAllBytes(real)));
            } else if (!real.equals(entry) && !Files.exists(real)) {
                // It may have been a whole pack.
                throw new NoSuchFileException(path);
            } else if (Files.isRegularFile(real)) {
                StrayFiles.refuse(path, () -> Files.newInputStream(real));
            }
        }
    }
}
