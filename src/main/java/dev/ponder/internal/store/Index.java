package dev.ponder.internal.store;

import dev.ponder.internal.text.Words;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/** The table {@code ponder_index}: a row for each thing that a record is found by. It is worked out from what the record's hash covers. */
final class Index {
    static final String INSERT = "INSERT INTO ponder_index (term, record) VALUES (?, ?)";

    enum Kind {
        SUBJECT,
        STATUS,
        CALLER,
        CONCLUDED,
        FIRED,
        RULES;

        /** Eight bytes of a hash keep the table small. */
        long term(String value) {
            return ByteBuffer.wrap(DigestUtils.sha256(Words.label(this) + ":" + value))
                    .getLong();
        }
    }

    private Index() {}

    static Set<Long> termsOf(RecordHeader.Labels labels, Tags tags) {
        Set<Long> terms = new HashSet<>();
        Map.of(
                        Kind.SUBJECT,
                        tags.subjects(),
                        Kind.CONCLUDED,
                        tags.concluded(),
                        Kind.FIRED,
                        tags.allFiredIn(labels),
                        Kind.CALLER,
                        Stream.ofNullable(labels.caller()).toList(),
                        Kind.STATUS,
                        Stream.of(labels.status())
                                .filter(RecordHeader.OTHER_STATUSES::contains)
                                .toList(),
                        Kind.RULES,
                        Stream.of(labels.rulesHash())
                                .filter(hash -> !hash.isEmpty())
                                .toList())
                .forEach((kind, values) -> values.forEach(value -> terms.add(kind.term(value))));
        return terms;
    }

    static void addTo(PreparedStatement batch, long record, Set<Long> terms) throws SQLException {
        for (long term : terms) {
            batch.setLong(1, term);
            batch.setLong(2, record);
            batch.addBatch();
        }
    }

    /** Returns how many of a record's terms are there. */
    static long count(Connection connection, long record, Set<Long> terms) throws SQLException {
        return terms.isEmpty()
                ? 0
                : Sql.number(
                        connection,
                        "SELECT count(*) FROM ponder_index WHERE record = ? AND term IN ("
                                + StringUtils.join(terms, ",") + ")",
                        record);
    }
}
