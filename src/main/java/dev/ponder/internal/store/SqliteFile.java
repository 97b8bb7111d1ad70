package dev.ponder.internal.store;

import dev.ponder.internal.io.Links;
import dev.ponder.internal.io.OwnerOnly;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteOpenMode;

/** A log in one SQLite file, with a write-ahead log that is synced at each commit. */
final class SqliteFile implements Database {
    static final String SCHEME = "jdbc:sqlite:";

    private static final int WAIT_FOR_LOCK_MILLIS = 3000;
    private static final int MOST_CHECKPOINTS = 10;

    private final String name;
    private final Path named;

    /** With no link in it, since SQLite keeps its side files beside the real one. */
    private final Path file;

    private @Nullable Object identity;

    SqliteFile(String path) {
        this.name = path;
        try {
            this.named = Path.of(path).toAbsolutePath();
            this.file = new Links().resolve(named);
        } catch (InvalidPathException e) {
            throw new LogException(Words.quote(path) + " is not a path; expected a file such as ponder.db", e);
        } catch (IOException e) {
            throw new LogException(path + ": this link leads to no file; expected one that does", e);
        }
        if (Files.isDirectory(file)) {
            throw new LogException(Words.quote(path) + " is a folder; expected a file such as ponder.db");
        }
        if (!Files.isDirectory(file.resolveSibling(""))) {
            throw new LogException(path + ": its folder is missing; expected a file in a folder that exists");
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean exists() {
        // In this order, because another service may be making the two just now.
        boolean hasNewest = new File(file + "-wal").length() > 0;
        boolean exists = file.toFile().length() > 0;
        // SQLite would take it for an empty database, and write over it.
        if (file.toFile().length() == 1) {
            throw new LogException(name + ": this file is not a decision log; expected a log, or a new file");
        }
        if (hasNewest && !exists) {
            throw new LogException(
                    name + ": the log is gone, but " + file
                            + "-wal is here with its newest records, which a new log would overwrite; expected the log moved back, or that file moved beside it and named to match");
        }
        return exists;
    }

    /**
     * SQLite needs two more files beside even a database that it only reads, and a read-only connection never removes
     * them. So that kind is used only when they are there already, or cannot be made.
     */
    @Override
    public DataSource forReading() {
        SQLiteConfig config = new SQLiteConfig();
        boolean inUse = Files.exists(Path.of(file + "-wal"));
        boolean writable = Files.isWritable(file) && Files.isWritable(file.resolveSibling(""));
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        return source(config, inUse ? "?mode=ro" : writable ? "" : "?mode=ro&immutable=1");
    }

    @Override
    public DataSource forWriting() {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        // On macOS a plain fsync leaves the data in the drive's cache.
        config.enableFullSync(true);
        return source(config, "");
    }

    /** As a URI, no file name can be taken for an option or for {@code :memory:}. */
    private DataSource source(SQLiteConfig config, String options) {
        SqliteLibrary.load();
        config.setBusyTimeout(WAIT_FOR_LOCK_MILLIS);
        config.setGetGeneratedKeys(false);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl(SCHEME + file.toUri() + options);
        return source;
    }

    @Override
    public boolean hasSchema(Connection connection) throws SQLException {
        List<String> tables =
                Sql.list(connection, "SELECT name FROM sqlite_master WHERE type = 'table'", row -> row.getString(1));
        if (!tables.isEmpty() && !tables.contains("ponder_schema")) {
            throw new LogException(name + ": this database is not a decision log; expected a log, or a new file");
        }
        return !tables.isEmpty();
    }

    @Override
    public Duration waitForConnection() {
        return Duration.ofSeconds(10);
    }

    /** SQLite gives its side files the mode of the log. */
    @Override
    public void prepareForWriting() {
        try {
            OwnerOnly.createIfAbsent(file);
        } catch (IOException e) {
            throw new LogException(
                    name + ": the log cannot be made; expected a file in a folder that you may write to", e);
        }
        for (String ending : List.of("", "-wal", "-shm")) {
            try {
                OwnerOnly.closeToOthers(Path.of(file + ending));
            } catch (IOException e) {
                throw new LogException(
                        name + ending
                                + ": all users can read this file, and only its owner can change that; expected it closed to others, as by chmod o=",
                        e);
            }
        }
    }

    @Override
    public void beginWriting(Connection connection, Duration extra) throws SQLException {
        Sql.run(connection, "BEGIN IMMEDIATE");
    }

    /** SQLite goes on committing to a file that has been deleted, and those records would be gone with the process. */
    @Override
    public synchronized void requireInPlace(Connection connection) throws SQLException {
        Optional<Object> now = identity(file);
        if (identity == null) {
            identity = now.orElse(null);
        }
        if (now.isEmpty() || !now.get().equals(identity) || !now.equals(identity(named))) {
            // The newest records are in a file that stays behind. This copies them to the log, wherever it is now.
            Sql.run(connection, "PRAGMA wal_checkpoint(FULL)");
            throw new SQLException("the file has been moved, replaced or deleted; move it back");
        }
    }

    private Optional<Object> identity(Path path) {
        try {
            return Optional.of(Objects.requireNonNullElse(
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey(), file));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    @Override
    public String keyOnlyTable() {
        return " WITHOUT ROWID";
    }

    /** Old copies of a row may lie in free pages, and in the gaps of pages in use. Only writing the file anew is sure to leave none. */
    @Override
    public void purge(Connection connection) throws SQLException {
        Sql.run(connection, "VACUUM");
        for (int attempt = 0; Sql.number(connection, "PRAGMA wal_checkpoint(TRUNCATE)") != 0; attempt++) {
            if (attempt == MOST_CHECKPOINTS) {
                throw new SQLException("another program keeps reading its write-ahead file");
            }
        }
    }
}
