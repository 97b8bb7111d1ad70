package dev.ponder.app.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Sha256;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All of a record but its decision, which may be very large.
 *
 * @param number its place in the chain, from 1
 * @param previous the hash of the record before it
 * @param size of the decision, in bytes or nearly
 */
public record RecordHeader(
        long number, String id, String time, Labels labels, String previous, String hash, long size) {
    public static final String DAMAGED = "does not match its hash; ponder log verify says more";

    /** What the first record has for the hash of the one before it. */
    static final String NO_RECORD = Sha256.PREFIX + "0".repeat(64);

    static final String COLUMNS = "number, id, time, pack, status, headline, rules_hash, rules_used, idempotency_key,"
            + " request_hash, previous, hash";
    static final String SELECT = "SELECT " + COLUMNS + ", octet_length(decision) FROM ponder_decisions ";

    /**
     * What a decision is listed and found by.
     *
     * @param rulesUsed a JSON list of the rules' names
     * @param requestHash tells a retry from another problem under the same key
     */
    public record Labels(
            String pack,
            String status,
            String headline,
            String rulesHash,
            String rulesUsed,
            @Nullable String idempotencyKey,
            @Nullable String requestHash) {}

    /** Returns the header of a new record, hashed. */
    static RecordHeader of(long number, String id, String time, Submission entry, String previous) {
        long size = entry.decision().length();
        String hash =
                new RecordHeader(number, id, time, entry.labels(), previous, "", size).hashWith(entry.decisionHash());
        return new RecordHeader(number, id, time, entry.labels(), previous, hash, size);
    }

    static RecordHeader read(ResultSet row) throws SQLException {
        String key = textOrNull(row, 9);
        String asked = textOrNull(row, 10);
        Labels labels = new Labels(text(row, 4), text(row, 5), text(row, 6), text(row, 7), text(row, 8), key, asked);
        return new RecordHeader(
                row.getLong(1), text(row, 2), text(row, 3), labels, text(row, 11), text(row, 12), row.getLong(13));
    }

    /** Whoever tampers with a log can lift its constraints too. */
    static String text(ResultSet row, int column) throws SQLException {
        return Objects.requireNonNullElse(textOrNull(row, column), "");
    }

    /** SQLite lets a column hold bytes, which would read as the same text but match no filter. */
    private static @Nullable String textOrNull(ResultSet row, int column) throws SQLException {
        Object value = row.getObject(column);
        return value == null || value instanceof String ? (String) value : "(not text)";
    }

    /** Returns the values of the {@link #COLUMNS}, with something else in place of the hash, and then any more. */
    @Nullable
    Object[] values(String... last) {
        List<@Nullable Object> all = new ArrayList<>(List.of(number, id, time, labels.pack, labels.status));
        Collections.addAll(all, labels.headline, labels.rulesHash, labels.rulesUsed);
        Collections.addAll(all, labels.idempotencyKey, labels.requestHash, previous);
        Collections.addAll(all, last);
        return all.toArray();
    }

    /** Returns the hash that this record should have. docs/log.md tells auditors how to compute it, so it is fixed. */
    String hashWith(String decisionHash) {
        StringBuilder lines = new StringBuilder();
        for (Object value : values(decisionHash)) {
            lines.append(value == null ? "" : value).append('\n');
        }
        return Sha256.of(lines.toString());
    }

    public boolean isIntactWith(String decision) {
        return hashWith(Sha256.of(decision)).equals(hash);
    }

    /** Returns {@code record 5 (its id)}. */
    public String place() {
        return "record " + number + " (" + id + ")";
    }

    /** Returns the decision's JSON with this record's {@code id} and {@code time} in front. */
    public String document(String decision) {
        String stamp = Json.object().put("id", id).put("time", time).toString();
        return stamp.substring(0, stamp.length() - 1) + "," + decision.substring(Math.min(1, decision.length()));
    }

    /** Returns its entry in a list. What it shares with the whole document has the same path there. */
    public ObjectNode toJson() {
        ObjectNode json = Json.object().put("id", id).put("time", time).put("pack", labels.pack);
        json.putObject("rules").put("hash", labels.rulesHash);
        json.putObject("answer").put("status", labels.status);
        return json.put("headline", labels.headline).put("number", number).put("hash", hash);
    }
}
