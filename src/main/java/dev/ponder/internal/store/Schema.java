package dev.ponder.internal.store;

import dev.ponder.log.LogException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** The log's tables, and their version. A later version must open this one, and must leave its hashes as they are. */
final class Schema {
    static final int VERSION = 2;

    private static final List<String> FIRST_TABLES = List.of(
            "CREATE TABLE ponder_schema (version INTEGER NOT NULL)",
            "INSERT INTO ponder_schema VALUES (" + VERSION + ")",
            "CREATE TABLE ponder_rule_sets (hash TEXT PRIMARY KEY, files TEXT NOT NULL)",
            // The decision comes last, so that SQLite can read a row's other columns without paging through it.
            """
CREATE TABLE ponder_decisions (
    number BIGINT NOT NULL PRIMARY KEY, id TEXT NOT NULL UNIQUE, time TEXT NOT NULL, pack TEXT NOT NULL,
    status TEXT NOT NULL, headline TEXT NOT NULL, rules_hash TEXT NOT NULL, rules_used TEXT NOT NULL,
    idempotency_key TEXT, request_hash TEXT, previous TEXT NOT NULL, hash TEXT NOT NULL,
    caller TEXT, tags TEXT, salt TEXT, seal TEXT, decision TEXT NOT NULL)""",
            "CREATE UNIQUE INDEX ponder_decisions_by_key ON ponder_decisions (idempotency_key) WHERE idempotency_key IS NOT NULL",
            "CREATE INDEX ponder_decisions_by_time ON ponder_decisions (time)");

    private Schema() {}

    /** Returns the version of the tables, or 0 if there are none. It refuses one that this release does not know. */
    static int versionIn(Database database, Connection connection) throws SQLException {
        return database.hasSchema(connection) ? requireKnown(database, connection) : 0;
    }

    static int requireKnown(Database database, Connection connection) throws SQLException {
        List<Long> versions = Sql.list(connection, "SELECT version FROM ponder_schema", row -> row.getLong(1));
        if (versions.size() != 1 || versions.get(0) < 1) {
            throw new LogException(
                    database.name() + ": the table ponder_schema is damaged; expected one version in it");
        }
        if (versions.get(0) > VERSION) {
            throw new LogException(database.name() + ": this log has schema version " + versions.get(0)
                    + ", from a newer Ponder, and is left untouched; expected version " + VERSION);
        }
        return versions.get(0).intValue();
    }

    static void create(Database database, Connection connection) throws SQLException {
        for (String statement : FIRST_TABLES) {
            Sql.run(connection, statement);
        }
        addTablesOfVersion2(database, connection);
    }

    /** A service of version 1 is not disturbed by these. */
    static void addTablesOfVersion2(Database database, Connection connection) throws SQLException {
        for (String table : List.of(
                "ponder_index (term BIGINT NOT NULL, record BIGINT NOT NULL, PRIMARY KEY (term, record))"
                        + database.keyOnlyTable(),
                "ponder_rule_history (number BIGINT NOT NULL PRIMARY KEY, time TEXT NOT NULL, pack TEXT NOT NULL, hash TEXT NOT NULL, cases TEXT NOT NULL)",
                "ponder_unfinished (work TEXT NOT NULL, number BIGINT NOT NULL)")) {
            Sql.run(connection, "CREATE TABLE IF NOT EXISTS " + table);
        }
    }
}
