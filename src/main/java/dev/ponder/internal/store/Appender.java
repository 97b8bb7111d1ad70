package dev.ponder.internal.store;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Sha256;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds records to the end of the chain, within one transaction that holds the log's lock. */
final class Appender {
    /** A version 7 UUID begins with the time, so the index of ids grows at one end. */
    private static final NoArgGenerator IDS = Generators.timeBasedEpochRandomGenerator();

    private static final String INSERT =
            "INSERT INTO ponder_decisions (" + RecordHeader.COLUMNS + ", decision) VALUES (?" + ", ?".repeat(16) + ")";

    private final Connection connection;
    private final Map<String, RecordHeader> byKey = new HashMap<>();
    private final Set<String> ruleSets = new HashSet<>();
    private @Nullable RecordHeader last;

    /** The end of the chain is read afresh each time, since another service may have added to it. */
    Appender(Connection connection) throws SQLException {
        this.connection = connection;
        this.last = Sql.first(connection, RecordHeader.SELECT + "ORDER BY number DESC LIMIT 1", RecordHeader::read)
                .orElse(null);
    }

    /** Returns a receipt for each submission, in order. */
    List<LogWriter.Appended> append(List<Submission> group) throws SQLException {
        Instant now = Instant.now();
        List<LogWriter.Appended> receipts = new ArrayList<>();
        try (PreparedStatement insert = connection.prepareStatement(INSERT);
                PreparedStatement terms = connection.prepareStatement(Index.INSERT)) {
            for (Submission submission : group) {
                IdempotencyKey key =
                        submission.retry() == null ? null : submission.retry().key();
                RecordHeader earlier = key == null ? null : earlierWith(key);
                if (earlier != null) {
                    receipts.add(new LogWriter.Appended(earlier, false));
                    continue;
                }
                keepRules(submission.labels().rulesHash(), submission.rules());
                RecordHeader next = RecordHeader.of(
                        last == null ? 1 : last.number() + 1,
                        IDS.generate().toString(),
                        LogTime.FORMAT.format(now),
                        submission,
                        last == null ? RecordHeader.NO_RECORD : last.hash());
                Sql.bind(insert, next.values(submission.decision()));
                insert.addBatch();
                Index.addTo(terms, next.number(), submission.terms());
                if (key != null) {
                    byKey.put(key.value(), next);
                }
                receipts.add(new LogWriter.Appended(next, true));
                last = next;
            }
            insert.executeBatch();
            terms.executeBatch();
        }
        return receipts;
    }

    private @Nullable RecordHeader earlierWith(IdempotencyKey key) throws SQLException {
        return byKey.containsKey(key.value())
                ? byKey.get(key.value())
                : LogReader.withKey(connection, key).orElse(null);
    }

    void keepRules(String hash, Supplier<List<RuleFile>> files) throws SQLException {
        String sql = "SELECT 1 FROM ponder_rule_sets WHERE hash = ?";
        if (!hash.isEmpty()
                && ruleSets.add(hash)
                && Sql.first(connection, sql, row -> row.getInt(1), hash).isEmpty()) {
            insertRules(hash, new RuleTexts(hash, files.get()).stored());
        }
    }

    private void insertRules(String hash, String files) throws SQLException {
        Sql.update(connection, "INSERT INTO ponder_rule_sets (hash, files) VALUES (?, ?)", hash, files);
    }

    /** Writes a row and takes it back. A commit with nothing in it would succeed even on a full disk. */
    void rehearse() throws SQLException {
        String hash = Sha256.of("");
        insertRules(hash, " ".repeat(1 << 16));
        Sql.update(connection, "DELETE FROM ponder_rule_sets WHERE hash = ?", hash);
    }
}
