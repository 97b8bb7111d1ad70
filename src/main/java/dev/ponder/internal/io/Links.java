package dev.ponder.internal.io;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Follows symbolic links, and reads each only once. All the paths that one of these resolves are thus of one version,
 * even if a link is swapped meanwhile.
 */
public final class Links {
    /** As in Linux. */
    private static final int LONGEST_CHAIN = 40;

    private final Map<Path, Optional<Path>> targets = new HashMap<>();

    /** Returns the absolute path with no link in it. Unlike {@link Path#toRealPath}, it need not exist. */
    public Path resolve(Path path) throws IOException {
        return resolve(path.toAbsolutePath(), 0);
    }

    private Path resolve(Path path, int followed) throws IOException {
        if (followed > LONGEST_CHAIN) {
            throw new FileSystemLoopException(path.toString());
        }
        Path real = Objects.requireNonNull(path.getRoot());
        for (Path name : path) {
            Path next = real.resolve(name).normalize();
            Optional<Path> target = targetOf(next);
            real = target.isPresent() ? resolve(real.resolve(target.get()), followed + 1) : next;
        }
        return real;
    }

    /** Returns whether every link that was followed still leads where it did. */
    public boolean areUnchanged() throws IOException {
        for (Map.Entry<Path, Optional<Path>> link : targets.entrySet()) {
            if (link.getValue().isPresent() && !link.getValue().equals(read(link.getKey()))) {
                return false;
            }
        }
        return true;
    }

    private Optional<Path> targetOf(Path path) throws IOException {
        Optional<Path> target = targets.containsKey(path) ? targets.get(path) : read(path);
        targets.put(path, target);
        return target;
    }

    private static Optional<Path> read(Path path) throws IOException {
        return Files.isSymbolicLink(path) ? Optional.of(Files.readSymbolicLink(path)) : Optional.empty();
    }
}
