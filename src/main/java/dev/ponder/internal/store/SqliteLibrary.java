package dev.ponder.internal.store;

import dev.ponder.log.LogException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library. Its driver unpacks that to a temporary file, which it deletes only at an orderly exit.
 * Here the file goes as soon as it is loaded, so that a killed service leaves nothing.
 */
final class SqliteLibrary {
    private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";

    private static boolean loaded;

    private SqliteLibrary() {}

    static synchronized void load() {
        if (loaded) {
            return;
        }
        String temporary = System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"));
        try {
            File own = Files.createTempDirectory(Path.of(temporary), "ponder-sqlite")
                    .toFile();
            // Windows lets no library be deleted while it is loaded.
            own.deleteOnExit();
            System.setProperty(FOLDER_PROPERTY, own.getPath());
            try {
                loaded = SQLiteJDBCLoader.initialize();
            } finally {
                System.setProperty(FOLDER_PROPERTY, temporary);
                FileUtils.deleteQuietly(own);
            }
        } catch (Exception | UnsatisfiedLinkError e) {
            throw new LogException(
                    "SQLite cannot be loaded from the temporary folder " + temporary
                            + "; expected one that you may write to and run files from (JAVA_OPTS=-Djava.io.tmpdir=DIR)",
                    e);
        }
    }
}
