package dev.ponder.internal.store;

import dev.ponder.log.LogException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** A log in PostgreSQL, which several services may share. They take turns at the end of the chain under one lock. */
final class PostgresServer implements Database {
    static final String SCHEME = "jdbc:postgresql:";

    /** "ponder" in ASCII. An advisory lock can be taken before the tables exist. */
    private static final long CHAIN_LOCK = 0x706f6e646572L;

    /** How long a service may hold the lock and send nothing, before it counts as frozen. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(3);

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** The server's own timeout misses a service that froze in the middle of a statement. Its name says how long it may take. */
    private static final String END_FROZEN_HOLDER = """
    SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND (classid::bigint << 32 | objid::bigint) = ?
    AND datname = current_database() AND wait_event = 'ClientRead'
    AND query_start + substring(application_name FROM '^ponder for (\\d+ s)$')::interval < now()""";

    /** The driver would print a malformed URL, password and all. A logger that nobody holds forgets its level. */
    private static final Logger DRIVERS_LOG = Logger.getLogger(Driver.class.getName());

    private final String url;
    private final @Nullable DataSource lent;

    PostgresServer(DataSource lent) {
        this.url = "PostgreSQL";
        this.lent = lent;
    }

    PostgresServer(String url) {
        this.lent = null;
        DRIVERS_LOG.setLevel(Level.OFF);
        this.url = url;
        if (url.matches("(?s)[^?]*@.*") || Driver.parseURL(url, new Properties()) == null) {
            throw new LogException("the log's URL is malformed; expected "
                    + "jdbc:postgresql://HOST:PORT/DATABASE?user=NAME, and any password in PGPASSWORD");
        }
    }

    @Override
    public String name() {
        return url.replaceFirst("(?s)[?;&].*", "");
    }

    @Override
    public boolean exists() {
        return true;
    }

    @Override
    public DataSource forReading() {
        return forWriting();
    }

    @Override
    public boolean isLent() {
        return lent != null;
    }

    @Override
    public DataSource forWriting() {
        if (lent != null) {
            return lent;
        }
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(url);
        // Left alone, the driver waits for ever on a server that has gone silent.
        if (!url.contains(PGProperty.SOCKET_TIMEOUT.getName() + "=")) {
            source.setSocketTimeout(20);
        }
        // A pooler such as PgBouncer may give each transaction another session, which knows no statement by name.
        source.setPrepareThreshold(0);
        source.setLoginTimeout(5);
        // The command line is no place for a password: other users can read it.
        String password = System.getenv("PGPASSWORD");
        if (source.getPassword() == null && password != null) {
            source.setPassword(password);
        }
        return source;
    }

    @Override
    public boolean hasSchema(Connection connection) throws SQLException {
        // A query sees what another service has just committed, where to_regclass may answer from a cache.
        return !Sql.list(
                        connection,
                        "SELECT 1 FROM pg_tables WHERE tablename = 'ponder_schema' AND schemaname = ANY (current_schemas(false))",
                        row -> row.getInt(1))
                .isEmpty();
    }

    @Override
    public Duration waitForConnection() {
        return Duration.ofSeconds(3);
    }

    /** Another encoding would fail the first decision with a name that it lacks. SQL_ASCII keeps any bytes as they come. */
    @Override
    public void prepareForWriting() {
        try (Connection connection = forWriting().getConnection()) {
            String encoding = Sql.list(connection, "SHOW server_encoding", row -> row.getString(1))
                    .get(0);
            if (!List.of("UTF8", "SQL_ASCII").contains(encoding)) {
                throw new LogException(name() + ": this database is in " + encoding
                        + ", which cannot hold every name; expected one in UTF-8");
            }
        } catch (SQLException e) {
            throw Connections.failure(this, "opened", e);
        }
    }

    @Override
    public void beginWriting(Connection connection, Duration extra) throws SQLException {
        long silence = LONGEST_SILENCE.plus(extra).toSeconds();
        try {
            // At any stricter level, the end of the chain would be read as it was before the lock was won.
            Sql.run(
                    connection,
                    "BEGIN ISOLATION LEVEL READ COMMITTED READ WRITE;"
                            + "SET LOCAL idle_in_transaction_session_timeout = '" + silence + "s';"
                            + "SET LOCAL application_name = 'ponder for " + silence + " s';"
                            + "SET LOCAL lock_timeout = '"
                            + LONGEST_SILENCE.plusSeconds(1).toSeconds() + "s';"
                            + "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';"
                            + "SELECT pg_advisory_xact_lock(" + CHAIN_LOCK + ")");
        } catch (SQLException e) {
            if (LOCK_NOT_AVAILABLE.equals(e.getSQLState())) {
                Sql.run(connection, "ROLLBACK");
                Sql.list(connection, END_FROZEN_HOLDER, row -> row.getBoolean(1), CHAIN_LOCK);
            }
            throw e;
        }
    }
}
