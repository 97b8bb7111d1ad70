package dev.ponder.internal.store;

import dev.ponder.internal.text.Words;
import dev.ponder.log.LogException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;

/** All that differs between the two kinds of database. The rest of the SQL suits both. */
public sealed interface Database permits SqliteFile, PostgresServer {
    /** Takes a file's path or a JDBC URL. It opens nothing yet. */
    static Database at(String location) {
        if (location.startsWith(PostgresServer.SCHEME)) {
            return new PostgresServer(location);
        }
        if (location.startsWith(SqliteFile.SCHEME)) {
            return new SqliteFile(location.substring(SqliteFile.SCHEME.length()));
        }
        if (location.matches("(?is)jdbc:.*|[a-z]+://.*")) {
            // The rest may hold a password.
            String scheme = location.replaceFirst("(?is)^((jdbc:)?[a-z0-9]*:?).*", "$1");
            throw new LogException("a log cannot be kept at " + Words.quote(scheme + "...")
                    + "; expected a file, or jdbc:postgresql://HOST/DATABASE?user=NAME");
        }
        return new SqliteFile(location);
    }

    /** A SQLite file gets connections of our own, with the settings that make a commit durable. */
    static Database behind(DataSource source) {
        try (Connection connection = source.getConnection()) {
            String kind = connection.getMetaData().getDatabaseProductName();
            String file = kind.equals("SQLite")
                    ? Sql.list(connection, "PRAGMA database_list", row -> row.getString("file"))
                            .get(0)
                    : "";
            if (file.isEmpty() && !kind.equals("PostgreSQL")) {
                throw new LogException(
                        "a log cannot be kept in this " + kind + " database; expected PostgreSQL, or SQLite in a file");
            }
            return file.isEmpty() ? new PostgresServer(source) : new SqliteFile(file);
        } catch (SQLException e) {
            throw new LogException("the log cannot be opened: " + e.getMessage(), e);
        }
    }

    /** Returns whether its source is a program's own, which does any pooling. */
    default boolean isLent() {
        return false;
    }

    /** Returns what ends the definition of a table that is nothing but its key. */
    default String keyOnlyTable() {
        return "";
    }

    /** Is called outside any transaction, and rids the files of what has been deleted, as far as a client can. */
    default void purge(Connection connection) throws SQLException {}

    /** Returns what to call it in a message. */
    String name();

    /** Returns false if there is plainly nothing to open, and nothing that making a new log would destroy. */
    boolean exists();

    /** Returns a source of connections that change nothing. */
    DataSource forReading();

    /** Returns a source of connections whose commits are durable. */
    DataSource forWriting();

    /** Returns whether Ponder's tables are there. */
    boolean hasSchema(Connection connection) throws SQLException;

    /** Returns how long to wait for a pool's connection. */
    Duration waitForConnection();

    /** Is called before a service first writes, and makes what must be there by then. */
    void prepareForWriting();

    /**
     * Begins a transaction, and keeps every other writer waiting until it ends.
     *
     * @param extra how much longer than usual it may take to send its records
     */
    void beginWriting(Connection connection, Duration extra) throws SQLException;

    /** Is called before and after each transaction, and throws if what it commits could not be found again. */
    default void requireInPlace(Connection connection) throws SQLException {}
}
