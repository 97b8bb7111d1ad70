package dev.ponder.log;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** A log in PostgreSQL, which several services may share. They take turns at the end of the chain under one lock. */
final class PostgresServer implements Database {
    static final String SCHEME = "jdbc:postgresql:";

    /** "ponder" in ASCII. An advisory lock can be taken before the tables exist. */
    private static final long CHAIN_LOCK = 0x706f6e646572L;

    /** The driver would print a malformed URL, password and all. A logger that nobody holds forgets its level. */
    private static final Logger DRIVERS_LOG = Logger.getLogger(Driver.class.getName());

    static {
        DRIVERS_LOG.setLevel(Level.OFF);
    }

    private final String url;

    PostgresServer(String url) {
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
    public DataSource forWriting() {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(url);
        // Left alone, the driver waits for ever on a server that has gone silent.
        if (!url.contains(PGProperty.SOCKET_TIMEOUT.getName() + "=")) {
            source.setSocketTimeout(20);
        }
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
    public String beginWriting() {
        // At any stricter level, the end of the chain would be read as it was before the lock was won.
        return "BEGIN ISOLATION LEVEL READ COMMITTED READ WRITE;"
                // A service that freezes while it holds the lock must not stop the others for good.
                + "SET LOCAL idle_in_transaction_session_timeout = '10s';"
                + "SET LOCAL lock_timeout = '5s';"
                + "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';"
                + "SELECT pg_advisory_xact_lock(" + CHAIN_LOCK + ")";
    }
}
