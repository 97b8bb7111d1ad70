package dev.ponder.internal.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.ponder.internal.limits.Deadline;
import dev.ponder.internal.limits.LimitText;
import dev.ponder.log.LogException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A pool of connections to a log. It replaces those that break, so a database may come and go. */
final class Connections implements AutoCloseable {
    private static final long VALIDATION_MILLIS = 1000;

    /** For work that takes milliseconds, and may first wait for the lock. */
    private static final Duration LEAST_TIME = Duration.ofSeconds(5);

    private final Database database;
    private final HikariConfig config = new HikariConfig();
    private volatile @Nullable HikariDataSource pool;
    private boolean brokenOff;

    Connections(Database database, DataSource source, int most) {
        this.database = database;
        config.setDataSource(source);
        config.setMaximumPoolSize(most);
        config.setMinimumIdle(1);
        // A new connection to a SQLite file that has been moved would make another in its place.
        config.setMaxLifetime(0);
        config.setConnectionTimeout(database.waitForConnection().toMillis());
        config.setValidationTimeout(VALIDATION_MILLIS);
        // The first connection loads the driver, so it is made now, with no clock running. Its failure is told at first
        // use.
        config.setInitializationFailTimeout(0);
        this.pool = database.isLent() ? null : new HikariDataSource(config);
    }

    /** Transactions are begun and ended in SQL. A pool sets a connection back when it is closed. */
    private Connection take() throws SQLException {
        HikariDataSource own = pool;
        Connection connection = (own != null ? own : config.getDataSource()).getConnection();
        try {
            connection.setAutoCommit(true);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** Reads rows by an index, which brings about so many bytes. */
    <T> Optional<T> lookUp(long bytes, Sql.Work<Optional<T>> work) {
        return read(connection -> inTime(connection, bytes, work));
    }

    /** Does a read that may take as long as the log is large. */
    <T> List<T> search(String sql, Sql.RowReader<T> reader, Object... values) {
        return read(connection -> Sql.list(connection, sql, reader, values));
    }

    private <T> T read(Sql.Work<T> work) {
        return withNoDeadline("read", work);
    }

    /** The verb completes "the log cannot be". */
    <T> T withNoDeadline(String verb, Sql.Work<T> work) {
        try (Connection connection = take()) {
            return work.on(connection);
        } catch (SQLException e) {
            throw failure(database, verb, e);
        }
    }

    /** Does the work in one transaction, as the log's only writer, and returns once that is durable. */
    <T> T write(long bytes, Sql.Work<T> work) {
        if (brokenOff && pool != null) {
            // The pool may never get that connection back, and that may still hold the lock for writing.
            pool.close();
            pool = new HikariDataSource(config);
            brokenOff = false;
        }
        try (Connection connection = take()) {
            return inTime(connection, bytes, any -> commit(connection, bytes, work));
        } catch (SQLException e) {
            throw failure(database, "written", e);
        } catch (RuntimeException | Error e) {
            brokenOff = !(e instanceof LogException);
            throw e;
        }
    }

    private <T> T commit(Connection connection, long bytes, Sql.Work<T> work) throws SQLException {
        database.requireInPlace(connection);
        boolean committed = false;
        try {
            database.beginWriting(connection, timeToMove(bytes));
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
    }

    /** A server that hangs may stop reading as well as answering, and a socket has no timeout for that. */
    private static <T> T inTime(Connection connection, long bytes, Sql.Work<T> work) throws SQLException {
        Duration allowed = LEAST_TIME.plus(timeToMove(bytes));
        Deadline deadline = new Deadline(allowed, () -> abort(connection));
        try (deadline) {
            return work.on(connection);
        } catch (SQLException e) {
            throw deadline.hasPassed()
                    ? new SQLException("the database did not answer within " + LimitText.of(allowed), e)
                    : e;
        }
    }

    private static Duration timeToMove(long bytes) {
        return Duration.ofSeconds(bytes >> 20);
    }

    private static void abort(Connection connection) {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException alreadyClosed) {
            // Then the work has been broken off as it is.
        }
    }

    private void rollBack(Connection connection) {
        try {
            Sql.run(connection, "ROLLBACK");
        } catch (SQLException e) {
            // SQLite says so when no transaction is open, and that connection is sound.
            if (String.valueOf(e.getMessage()).contains("no transaction is active")) {
                return;
            }
            HikariDataSource own = pool;
            if (own != null) {
                own.evictConnection(connection);
            } else {
                abort(connection);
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
        Optional.ofNullable(pool).ifPresent(HikariDataSource::close);
    }
}
