package dev.ponder.log;

import dev.ponder.text.Sha256;
import java.security.SecureRandom;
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
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Adds records to the end of the chain, within one transaction that holds the log's lock. */
final class Appender {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final String INSERT =
            "INSERT INTO ponder_decisions (" + Heading.COLUMNS + ", decision) VALUES (?" + ", ?".repeat(12) + ")";

    private final Connection connection;
    private final Map<String, Heading> byKey = new HashMap<>();
    private final Set<String> ruleSets = new HashSet<>();
    private @Nullable Heading last;

    /** The end of the chain is read afresh each time, since another service may have added to it. */
    Appender(Connection connection) throws SQLException {
        this.connection = connection;
        this.last = Sql.list(connection, Heading.SELECT + "ORDER BY number DESC LIMIT 1", Heading::read).stream()
                .findFirst()
                .orElse(null);
    }

    /** Returns a receipt for each submission, in order. */
    List<Receipt> append(List<Submission> group) throws SQLException {
        Instant now = Instant.now();
        List<Receipt> receipts = new ArrayList<>();
        try (PreparedStatement insert = connection.prepareStatement(INSERT)) {
            for (Submission submission : group) {
                String sent = submission.labels().idempotencyKey();
                IdempotencyKey key = sent == null ? null : new IdempotencyKey(sent);
                Heading earlier = key == null ? null : earlierWith(key);
                if (earlier != null) {
                    receipts.add(new Receipt(earlier, false));
                    continue;
                }
                keepRules(submission);
                Heading next = Heading.of(
                        last == null ? 1 : last.number() + 1,
                        newId(now),
                        LogFilter.TIME.format(now),
                        submission,
                        last == null ? Heading.NO_RECORD : last.hash());
                Sql.bind(insert, next.values(next.hash(), submission.decision()));
                insert.addBatch();
                if (key != null) {
                    byKey.put(key.value(), next);
                }
                receipts.add(new Receipt(next, true));
                last = next;
            }
            insert.executeBatch();
        }
        return receipts;
    }

    private @Nullable Heading earlierWith(IdempotencyKey key) throws SQLException {
        return byKey.containsKey(key.value())
                ? byKey.get(key.value())
                : DecisionLog.withKey(connection, key).orElse(null);
    }

    private void keepRules(Submission submission) throws SQLException {
        String hash = submission.labels().rulesHash();
        if (ruleSets.add(hash)
                && Sql.list(connection, "SELECT 1 FROM ponder_rule_sets WHERE hash = ?", row -> row.getInt(1), hash)
                        .isEmpty()) {
            insertRules(hash, new RuleTexts(hash, submission.rules().get()).stored());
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

    /** A version 7 UUID. It begins with the time, so the index of ids grows at one end. */
    private static String newId(Instant now) {
        return new UUID(
                        (now.toEpochMilli() << 16) | 0x7000 | RANDOM.nextInt(0x1000),
                        (RANDOM.nextLong() >>> 2) | Long.MIN_VALUE)
                .toString();
    }
}
