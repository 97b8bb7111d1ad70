package dev.ponder.internal.store;

import dev.ponder.log.LogException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes a log, or brings one of schema 1 up to date. No record is rewritten. They are indexed in short transactions while the log is
 * still of schema 1, and the last of those changes the version. So it can be killed at any point, and two may do it at once.
 */
final class Migration {
    private static final Logger LOG = LoggerFactory.getLogger(Migration.class);
    private static final int BATCH = 2000;
    private static final long BATCH_BYTES = 8 << 20;
    private static final String PROGRESS = "SELECT number FROM ponder_unfinished WHERE work = 'index'";

    private Migration() {}

    static void run(Database database, Connections connections, int version) {
        if (version == 1) {
            LOG.info("Migrating the log from schema 1");
        }
        long seen = 0;
        for (boolean done = false; !done; ) {
            try {
                done = connections.write(version == 1 ? BATCH_BYTES : 0, connection -> step(database, connection));
            } catch (LogException e) {
                // The lock is hard to win from another service that is doing the same.
                long reached = version == 1 ? progress(database, connections) : seen;
                if (reached == seen) {
                    throw e;
                }
                seen = reached;
            }
        }
    }

    private static long progress(Database database, Connections connections) {
        try {
            return connections.withNoDeadline(
                    "read",
                    connection -> Schema.requireKnown(database, connection) == 1
                            ? Sql.number(connection, PROGRESS)
                            : Long.MAX_VALUE);
        } catch (LogException notBegun) {
            return 0;
        }
    }

    private static boolean step(Database database, Connection connection) throws SQLException {
        int version = Schema.versionIn(database, connection);
        if (version == 0) {
            Schema.create(database, connection);
        }
        if (version != 1) {
            return true;
        }
        Schema.addTablesOfVersion2(database, connection);
        long last = Sql.number(connection, PROGRESS);
        List<RecordHeader> records = Sql.list(
                connection,
                RecordHeader.selectIn(1) + "ponder_decisions WHERE number > ? ORDER BY number LIMIT " + BATCH,
                RecordHeader::read,
                last);
        int done = 0;
        try (PreparedStatement terms = connection.prepareStatement(Index.INSERT)) {
            for (long bytes = 0; done < records.size() && bytes < BATCH_BYTES; done++) {
                RecordHeader record = records.get(done);
                String decision = record.labels().status().equals("concluded")
                        ? LogReader.decisionOf(connection, record.number()).orElse("")
                        : "";
                Index.addTo(terms, record.number(), Index.termsOf(record.labels(), Tags.of(record, () -> decision)));
                bytes += decision.length();
                last = record.number();
            }
            terms.executeBatch();
        }
        Sql.run(connection, "DELETE FROM ponder_unfinished");
        if (done == BATCH || done < records.size()) {
            Sql.update(connection, "INSERT INTO ponder_unfinished VALUES ('index', ?)", last);
            return false;
        }
        for (String column : List.of("caller", "tags", "salt", "seal")) {
            Sql.run(connection, "ALTER TABLE ponder_decisions ADD COLUMN " + column + " TEXT");
        }
        Sql.run(connection, "UPDATE ponder_schema SET version = " + Schema.VERSION);
        return true;
    }
}
