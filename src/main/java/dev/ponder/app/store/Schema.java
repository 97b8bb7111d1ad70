package dev.ponder.app.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** The log's tables, and their version. A later version must open this one, and must leave its hashes as they are. */
final class Schema {
    static final int VERSION = 1;

    private static final List<String> STATEMENTS = List.of(
            "CREATE TABLE ponder_schema (version INTEGER NOT NULL)",
            "INSERT INTO ponder_schema VALUES (" + VERSION + ")",
            "CREATE TABLE ponder_rule_sets (hash TEXT PRIMARY KEY, files TEXT NOT NULL)",
            // The decision comes last, so that SQLite can read a row's other columns without paging through it.
            """
            CREATE TABLE ponder_decisions (
                number BIGINT NOT NULL PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                time TEXT NOT NULL,
                pack TEXT NOT NULL,
                status TEXT NOT NULL,
                headline TEXT NOT NULL,
                rules_hash TEXT NOT NULL,
                rules_used TEXT NOT NULL,
                idempotency_key TEXT,
                request_hash TEXT,
                previous TEXT NOT NULL,
                hash TEXT NOT NULL,
                decision TEXT NOT NULL)""",
            "CREATE UNIQUE INDEX ponder_decisions_by_key ON ponder_decisions (idempotency_key)"
                    + " WHERE idempotency_key IS NOT NULL",
            "CREATE INDEX ponder_decisions_by_time ON ponder_decisions (time)");

    private Schema() {}

    /** Returns whether the tables are there, and refuses them unless they are of the version that this release knows. */
    static boolean isIn(Database database, Connection connection) throws SQLException {
        boolean present = database.hasSchema(connection);
        if (present) {
            requireKnown(database, connection);
        }
        return present;
    }

    static void requireKnown(Database database, Connection connection) throws SQLException {
        List<Long> versions = Sql.list(connection, "SELECT version FROM ponder_schema", row -> row.getLong(1));
        if (versions.size() != 1 || versions.get(0) < 1) {
            throw new LogException(
                    database.name() + ": the table ponder_schema is damaged; expected one version in it");
        }
        if (versions.get(0) > VERSION) {
            throw new LogException(database.name() + ": this log has schema version " + versions.get(0)
                    + ", from a newer Ponder, and is left untouched; expected version " + VERSION);
        }
    }

    /** Makes the tables, unless another service has just done so. Returns whether they are new. */
    static boolean create(Database database, Connection connection) throws SQLException {
        if (isIn(database, connection)) {
            return false;
        }
        for (String statement : STATEMENTS) {
            Sql.run(connection, statement);
        }
        return true;
    }
}
