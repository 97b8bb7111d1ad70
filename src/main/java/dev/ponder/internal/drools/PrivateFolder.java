package dev.ponder.internal.drools;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;

import dev.ponder.internal.io.OwnerOnly;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A folder for files that will be run as code, so that nobody but its user may have written them. */
record PrivateFolder(Path path) {
    /** Ends the name of a file that is still being written. */
    static final String DRAFT = ".draft";

    /** Returns a file's bytes if it is there, and marks it as used. */
    Optional<byte[]> read(String name) throws IOException {
        Path file = path.resolve(name);
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        requirePrivate(path.toRealPath());
        requirePrivate(file);
        byte[] bytes = Files.readAllBytes(file);
        if (Files.isWritable(file)) {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        }
        return Optional.of(bytes);
    }

    /** Puts a file there in one step, so that a reader finds all of it or none. */
    void write(String name, byte[] bytes) throws IOException {
        if (!Files.isDirectory(path) && OwnerOnly.hasModes(path)) {
            Files.createDirectories(
                    path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
        }
        requirePrivate(path.toRealPath());
        Path draft = Files.createTempFile(path, name, DRAFT);
        try {
            Files.write(draft, bytes);
            Files.move(draft, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Of the files with certain names, deletes all but those used last. */
    void trim(Predicate<String> names, int most) throws IOException {
        Map<Path, FileTime> used = new HashMap<>();
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.filter(each -> names.test(each.getFileName().toString()))
                    .toList()) {
                used.put(file, Files.getLastModifiedTime(file, NOFOLLOW_LINKS));
            }
        }
        for (Map.Entry<Path, FileTime> old : used.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .skip(most)
                .toList()) {
            Files.deleteIfExists(old.getKey());
        }
    }

    private void requirePrivate(Path file) throws IOException {
        if (!OwnerOnly.hasModes(path)) {
            return;
        }
        PosixFileAttributes found = Files.readAttributes(file, PosixFileAttributes.class, NOFOLLOW_LINKS);
        if (found.permissions().contains(GROUP_WRITE) || found.permissions().contains(OTHERS_WRITE)) {
            throw new IOException(file + " can be written by others; expected only its owner to");
        }
        if (!found.owner().equals(user())) {
            throw new IOException(file + " belongs to " + found.owner().getName() + "; expected it to be this user's");
        }
    }

    /** In a container the user often has no name, but on Linux still owns the process. */
    private UserPrincipal user() throws IOException {
        Path process = Path.of("/proc/self");
        return Files.exists(process)
                ? Files.getOwner(process)
                : path.getFileSystem()
                        .getUserPrincipalLookupService()
                        .lookupPrincipalByName(System.getProperty("user.name"));
    }
}
