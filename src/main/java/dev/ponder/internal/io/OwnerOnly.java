package dev.ponder.internal.io;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Keeps other users out of files that hold people's data. Where files have no POSIX modes, the folder's rights hold. */
public final class OwnerOnly {
    private static final Set<PosixFilePermission> MODE = PosixFilePermissions.fromString("rw-------");

    private OwnerOnly() {}

    /** Makes an empty file if there is none. It is private from its first moment, so that nobody has it open. */
    public static void createIfAbsent(Path file) throws IOException {
        try {
            if (hasModes(file)) {
                Files.createFile(file, PosixFilePermissions.asFileAttribute(MODE));
            } else {
                Files.createFile(file);
            }
        } catch (FileAlreadyExistsException e) {
            // Then there is nothing to make.
        }
    }

    /** Makes a file private if it is open to all. One that is shared with just a group was made so on purpose. */
    public static void closeToOthers(Path file) throws IOException {
        if (hasModes(file) && Files.isRegularFile(file)) {
            Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
            if (mode.contains(PosixFilePermission.OTHERS_READ) || mode.contains(PosixFilePermission.OTHERS_WRITE)) {
                mode.retainAll(MODE);
                Files.setPosixFilePermissions(file, mode);
            }
        }
    }

    public static boolean hasModes(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
