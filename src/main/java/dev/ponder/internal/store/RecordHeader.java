package dev.ponder.internal.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Sha256;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All of a record but its decision, which may be very large. Its hash covers a seal, and the seal covers a random salt and all that is
 * particular to the record. So erasure can keep the seal alone, which then tells nothing. One of schema 1 has neither.
 *
 * @param number its place in the chain, from 1
 * @param previous the hash of the record before it
 * @param size of the decision, in bytes or nearly
 * @param seal is kept only once it can no longer be worked out
 */
public record RecordHeader(
        long number,
        String id,
        String time,
        Labels labels,
        String previous,
        String hash,
        long size,
        @Nullable String salt,
        @Nullable String seal) {
    public static final String DAMAGED = "does not match its hash; ponder log verify says more";
    public static final String FAILED = "failed";
    public static final String ERASURE = "erasure";
    public static final String ERASED = "erased";

    /** Those of records that have no decision. */
    static final List<String> OTHER_STATUSES = List.of(FAILED, ERASURE, ERASED);

    /** What the first record has for the hash of the one before it. */
    static final String NO_RECORD = Sha256.PREFIX + "0".repeat(64);

    private static final String FIRST_COLUMNS =
            "number, id, time, pack, status, headline, rules_hash, rules_used, idempotency_key, request_hash, previous, hash";
    static final String COLUMNS = FIRST_COLUMNS + ", caller, tags, salt, seal";
    static final String SELECT = selectIn(Schema.VERSION) + "ponder_decisions ";

    /**
     * What a decision is listed and found by.
     *
     * @param rulesUsed a JSON list of the rules' names
     * @param requestHash tells a retry from another problem under the same key
     * @param tags the {@link Tags} in JSON
     */
    public record Labels(
            String pack,
            String status,
            String headline,
            String rulesHash,
            String rulesUsed,
            @Nullable String idempotencyKey,
            @Nullable String requestHash,
            @Nullable String caller,
            @Nullable String tags) {
        static final Labels BLANK = new Labels("", ERASED, "", "", "[]", null, null, null, null);

        String sealWith(String salt, String decisionHash) {
            return hashOf(
                    salt,
                    pack,
                    status,
                    headline,
                    rulesHash,
                    rulesUsed,
                    idempotencyKey,
                    requestHash,
                    caller,
                    tags,
                    decisionHash);
        }
    }

    /** Returns a query up to its FROM. */
    static String selectIn(int version) {
        return "SELECT " + (version == 1 ? FIRST_COLUMNS + ", NULL".repeat(4) : COLUMNS)
                + ", octet_length(decision) FROM ";
    }

    /** docs/log.md tells auditors how to compute each hash, so they are fixed. */
    private static String hashOf(@Nullable Object... values) {
        StringBuilder lines = new StringBuilder();
        for (Object value : values) {
            lines.append(value == null ? "" : value).append('\n');
        }
        return Sha256.of(lines.toString());
    }

    /** Returns the header of a new record, hashed. */
    static RecordHeader of(long number, String id, String time, Submission entry, String previous) {
        return new RecordHeader(
                number,
                id,
                time,
                entry.labels(),
                previous,
                hashOf(number, id, time, previous, entry.seal()),
                entry.decision().length(),
                entry.salt(),
                null);
    }

    static RecordHeader read(ResultSet row) throws SQLException {
        Labels labels = new Labels(
                text(row, 4),
                text(row, 5),
                text(row, 6),
                text(row, 7),
                text(row, 8),
                textOrNull(row, 9),
                textOrNull(row, 10),
                textOrNull(row, 13),
                textOrNull(row, 14));
        return new RecordHeader(
                row.getLong(1),
                text(row, 2),
                text(row, 3),
                labels,
                text(row, 11),
                text(row, 12),
                row.getLong(17),
                textOrNull(row, 15),
                textOrNull(row, 16));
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

    /** Returns the values of the {@link #COLUMNS}, and then the decision. */
    @Nullable
    Object[] values(String decision) {
        return new @Nullable Object[] {
            number,
            id,
            time,
            labels.pack,
            labels.status,
            labels.headline,
            labels.rulesHash,
            labels.rulesUsed,
            labels.idempotencyKey,
            labels.requestHash,
            previous,
            hash,
            labels.caller,
            labels.tags,
            salt,
            seal,
            decision
        };
    }

    public boolean isDecision() {
        return !OTHER_STATUSES.contains(labels.status);
    }

    public boolean isErased() {
        return labels.status.equals(ERASED);
    }

    /** Of an erased record of schema 1, only its erasure can tell more than that it is blank. */
    public boolean isIntactWith(String decision) {
        if (isErased()) {
            return labels.equals(Labels.BLANK)
                    && decision.isEmpty()
                    && salt == null
                    && (seal == null || hash.equals(hashOf(number, id, time, previous, seal)));
        }
        if (salt != null) {
            return seal == null
                    && hash.equals(hashOf(number, id, time, previous, labels.sealWith(salt, Sha256.of(decision))));
        }
        return seal == null
                && labels.caller == null
                && labels.tags == null
                && hash.equals(hashOf(
                        number,
                        id,
                        time,
                        labels.pack,
                        labels.status,
                        labels.headline,
                        labels.rulesHash,
                        labels.rulesUsed,
                        labels.idempotencyKey,
                        labels.requestHash,
                        previous,
                        Sha256.of(decision)));
    }

    /** One of schema 1 has no salt but the random part of its id, so it keeps only a hash of that, and no time. */
    RecordHeader erased(String decision) {
        return salt == null
                ? new RecordHeader(number, Sha256.of(id), "", Labels.BLANK, previous, hash, 0, null, null)
                : new RecordHeader(
                        number,
                        id,
                        time,
                        Labels.BLANK,
                        previous,
                        hash,
                        0,
                        null,
                        labels.sealWith(salt, Sha256.of(decision)));
    }

    /** Returns a hash of what an erased record keeps, for its erasure to vouch for. */
    String remains() {
        return hashOf(number, id, time, previous, hash, seal);
    }

    public List<String> subjects() {
        return labels.tags == null ? List.of() : Tags.of(this, () -> "").subjects();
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
        ObjectNode json = Json.object().put("id", id);
        if (!time.isEmpty()) {
            json.put("time", time);
        }
        json.put("pack", labels.pack);
        if (!labels.rulesHash.isEmpty()) {
            json.putObject("rules").put("hash", labels.rulesHash);
        }
        json.putObject("answer").put("status", labels.status);
        List<String> subjects = subjects();
        json.put("headline", labels.headline)
                .put("number", number)
                .put("hash", hash)
                .put("caller", labels.caller)
                .put("subject", subjects.isEmpty() ? null : subjects.get(0));
        return subjects.size() > 1 ? json.set("subjects", Json.texts(subjects)) : json;
    }
}
