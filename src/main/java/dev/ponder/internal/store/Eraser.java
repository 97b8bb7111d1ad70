package dev.ponder.internal.store;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.SubjectField;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogFilter;
import dev.ponder.log.Origin;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Blanks records, in batches that each append a record of the erasure, and then has the database let go of their bytes. */
public record Eraser(LogWriter writer, LogReader reader, String by, String why) {
    private static final int BATCH = 1000;
    private static final long BATCH_BYTES = 8 << 20;
    private static final int LONGEST_REASON = 1000;
    private static final String BLANK = "UPDATE ponder_decisions SET (" + RecordHeader.COLUMNS + ", decision) = (?"
            + ", ?".repeat(16) + ") WHERE number = ?";

    public Eraser {
        by = Objects.requireNonNull(new Origin(by, null).caller());
        if (why.isBlank() || why.length() > LONGEST_REASON) {
            throw new BadInputException("the reason is " + Words.quote(why) + "; expected 1 to "
                    + Words.count(LONGEST_REASON, "character"));
        }
    }

    /** Returns how many records it erased. An id that no record has is an error, and nothing is then erased. */
    public long erase(List<String> subjects, List<String> ids) {
        Map<Long, Long> sizes = new TreeMap<>();
        for (String id : ids) {
            RecordHeader record = reader.withId(id)
                    .filter(found -> !found.labels().status().equals(RecordHeader.ERASURE))
                    .orElseThrow(() -> new BadInputException(
                            "there is no decision " + Words.quote(id) + ", so nothing was erased"));
            requireUnnamed(Stream.concat(record.subjects().stream(), Stream.of(id)));
            sizes.put(record.number(), record.size());
        }
        requireUnnamed(subjects.stream().map(SubjectField::plain));
        for (String subject : subjects) {
            reader.forEach(new LogSearch(LogFilter.ALL.withSubject(subject), List.of()), record -> {
                if (record.subjects().contains(SubjectField.plain(subject))) {
                    requireUnnamed(record.subjects().stream());
                    sizes.put(record.number(), record.size());
                }
            });
        }
        long erased = 0;
        for (Iterator<Map.Entry<Long, Long>> left = sizes.entrySet().iterator(); left.hasNext(); ) {
            List<Long> batch = new ArrayList<>();
            long bytes = 0;
            while (left.hasNext() && batch.size() < BATCH && bytes < BATCH_BYTES) {
                Map.Entry<Long, Long> record = left.next();
                batch.add(record.getKey());
                bytes += record.getValue();
            }
            erased += writer.writeAlone(bytes + BATCH_BYTES, connection -> blank(connection, batch));
        }
        writer.purge();
        return erased;
    }

    /** The reason is kept for ever. A name of one or two characters may be there by chance. */
    private void requireUnnamed(Stream<String> names) {
        if (names.anyMatch(name -> name.length() > 2
                && Pattern.compile("(?iU)(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                        .matcher(SubjectField.plain(why))
                        .find())) {
            throw new BadInputException(
                    "the reason names what is to be erased, and stays in the log; expected one without that name");
        }
    }

    /** A record that was damaged is not vouched for, so that erasing it hides no tampering. */
    private int blank(Connection connection, List<Long> numbers) throws SQLException {
        ArrayNode vouched = Json.array();
        int count = 0;
        try (PreparedStatement unlist =
                        connection.prepareStatement("DELETE FROM ponder_index WHERE term = ? AND record = ?");
                PreparedStatement list = connection.prepareStatement(Index.INSERT)) {
            for (long number : numbers) {
                RecordHeader record = Sql.first(
                                connection, RecordHeader.SELECT + "WHERE number = ?", RecordHeader::read, number)
                        .orElse(null);
                if (record != null && !record.isErased()) {
                    String decision = LogReader.decisionOf(connection, number).orElse("");
                    RecordHeader blank = record.erased(decision);
                    Sql.update(connection, BLANK, ArrayUtils.add(blank.values(""), number));
                    Index.addTo(unlist, number, Index.termsOf(record.labels(), Tags.of(record, () -> decision)));
                    Index.addTo(list, number, Index.termsOf(blank.labels(), Tags.NONE));
                    if (record.isIntactWith(decision)) {
                        vouched.addObject().put("number", number).put("remains", blank.remains());
                    }
                    count++;
                }
            }
            unlist.executeBatch();
            list.executeBatch();
        }
        if (count > 0) {
            long erasure = new Appender(connection)
                    .append(List.of(Submission.ofErasure(by, why, vouched)))
                    .get(0)
                    .header()
                    .number();
            Sql.update(connection, "INSERT INTO ponder_unfinished VALUES ('purge', ?)", erasure);
        }
        return count;
    }
}
