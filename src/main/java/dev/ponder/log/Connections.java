package dev.ponder.log;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.ponder.limits.Budget;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import javax.sql.DataSource;

/** A pool of connections to a log. It replaces those that break, so a database may come and go. */
final class Connections implements AutoCloseable {
    private static final long WAIT_MILLIS = 2000;

    private final Database database;
    private final HikariConfig config = new HikariConfig();
    private volatile HikariDataSource pool;
    private boolean metFullHeap;

    Connections(Database database, DataSource source, int most) {
        this.database = database;
        config.setDataSource(source);
        config.setMaximumPoolSize(most);
        config.setMinimumIdle(1);
        // A new connection to a SQLite file that has been moved would make another in its place.
        config.setMaxLifetime(0);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS / 2);
        config.setInitializationFailTimeout(-1);
        this.pool = new HikariDataSource(config);
    }

    <T> T read(Sql.Work<T> work) {
        try (Connection connection = pool.getConnection()) {
            return work.on(connection);
        } catch (SQLException e) {
            throw failure(database, "read", e);
        }
    }

    /** Does the work in one transaction, as the log's only writer, and returns once that is durable. */
    <T> T write(Sql.Work<T> work) {
        if (metFullHeap) {
            // The pool may never get its connection back, and that may still hold the lock for writing.
            pool.close();
            pool = new HikariDataSource(config);
            metFullHeap = false;
        }
        try (Connection connection = pool.getConnection()) {
            database.requireInPlace(connection);
            boolean committed = false;
            try {
                Sql.run(connection, database.beginWriting());
                T result = work.on(connection);
                Sql.run(connection, "COMMIT");
                committed = true;
                database.requireInPlace(connection);
                return result;
            } finally {
                if (!committed) {
                    rollBack(connection);
                }
            }
        } catch (SQLException e) {
            throw failure(database, "written", e);
        } catch (OutOfMemoryError | IllegalArgumentException e) {
            metFullHeap = Budget.wantOfMemory(e) != null;
            throw e;
        }
    }

    private void rollBack(Connection connection) {
        try {
            Sql.run(connection, "ROLLBACK");
        } catch (SQLException e) {
            // SQLite says so when no transaction is open, and that connection is sound.
            if (!String.valueOf(e.getMessage()).contains("no transaction is active")) {
                pool.evictConnection(connection);
            }
        }
    }

    static LogException failure(Database database, String verb, SQLException e) {
        // The pool's own message says only that it gave up waiting.
        Throwable cause = e instanceof SQLTransientConnectionException && e.getCause() != null ? e.getCause() : e;
        String reason = Objects.requireNonNullElse(cause.getMessage(), cause.toString())
                .lines()
                .findFirst()
                .orElse("");
        return new LogException(database.name() + ": the log cannot be " + verb + ": " + reason, e);
    }

    @Override
    public void close() {
        pool.close();
    }
}
