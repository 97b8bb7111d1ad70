package dev.ponder.app.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.sql.DataSource;

/** Reads a log, from any thread. Each read is short, so going through a whole log holds up no service that writes it. */
public final class DecisionLog implements AutoCloseable {
    private static final int LOOKUPS = 4;
    private static final int SEARCHES = 4;
    private static final int PAGE = 500;
    private static final Sql.RowReader<String> TEXT = row -> RecordHeader.text(row, 1);

    private final Database database;
    private final Connections lookups;

    /** A search may read every record, so it has connections of its own, and holds no retry up. */
    private final Connections searches;

    DecisionLog(Database database) {
        this.database = database;
        DataSource source = database.forReading();
        this.lookups = new Connections(database, source, LOOKUPS);
        this.searches = new Connections(database, source, SEARCHES);
    }

    /** Opens a log that exists. */
    public static DecisionLog open(String location) {
        Database database = Database.at(location);
        if (!isAt(database)) {
            throw new LogException(
                    database.name() + ": there is no log here; expected --log with the one that ponder serve wrote");
        }
        return new DecisionLog(database);
    }

    /** Returns whether there is a log, and refuses a database that this release must not touch. */
    static boolean isAt(Database database) {
        if (!database.exists()) {
            return false;
        }
        try (Connection connection = database.forReading().getConnection()) {
            return Schema.isIn(database, connection);
        } catch (SQLException e) {
            throw Connections.failure(database, "opened", e);
        }
    }

    public String name() {
        return database.name();
    }

    public Optional<RecordHeader> withId(String id) {
        return id.contains("\0") ? Optional.empty() : with("id", id);
    }

    public Optional<RecordHeader> withNumber(long number) {
        return with("number", number);
    }

    private Optional<RecordHeader> with(String column, Object value) {
        String sql = RecordHeader.SELECT + "WHERE " + column + " = ?";
        return lookups.lookUp(0, connection -> Sql.first(connection, sql, RecordHeader::read, value));
    }

    public Optional<RecordHeader> withKey(IdempotencyKey key) {
        return lookups.lookUp(0, connection -> withKey(connection, key));
    }

    /** A log may have both spellings, as two keys, and then each client gets its own decision. */
    static Optional<RecordHeader> withKey(Connection connection, IdempotencyKey key) throws SQLException {
        String sql = RecordHeader.SELECT + "WHERE idempotency_key = ? OR idempotency_key = ?";
        return Sql.list(connection, sql, RecordHeader::read, key.sent(), key.respelt()).stream()
                .max(Comparator.comparing(
                        record -> key.sent().equals(record.labels().idempotencyKey())));
    }

    /** Returns a record's decision, in the very JSON that was hashed. */
    public String decisionOf(RecordHeader record) {
        String sql = "SELECT decision FROM ponder_decisions WHERE number = ?";
        return lookups.lookUp(record.size(), connection -> Sql.first(connection, sql, TEXT, record.number()))
                .orElseThrow(() ->
                        new LogException(name() + ": " + record.place() + " was removed while it was being read"));
    }

    /** Returns some records whose numbers are below a bound, newest first. */
    public List<RecordHeader> before(long number, LogFilter filter, int most) {
        Instant since = filter.since();
        if (since == null) {
            return page(Long.MIN_VALUE, number - 1, filter, "DESC", most);
        }
        // Finding the lowest number since then takes a look at each record since, so it is put off to the last page.
        long likely = numberSince(since, "number", " ORDER BY time LIMIT 1");
        List<RecordHeader> page = new ArrayList<>(page(likely, number - 1, filter, "DESC", most));
        if (page.size() < most) {
            page.addAll(page(lowestSince(since), Math.min(likely, number) - 1, filter, "DESC", most - page.size()));
        }
        return page;
    }

    /** Clocks differ and are set back, so this need not be the number of the earliest. */
    private long lowestSince(Instant since) {
        // A bare min( number ) would be sought along the numbers, from the start of the log.
        return numberSince(since, "min(number + 0)", "");
    }

    /** Asks the index of times. With no record since then, it returns a number above all. */
    private long numberSince(Instant since, String column, String order) {
        String sql = "SELECT " + column + " FROM ponder_decisions WHERE time >= ?" + order;
        Sql.RowReader<Long> number = row -> row.getObject(1) == null ? Long.MAX_VALUE : row.getLong(1);
        return searches.search(sql, number, LogFilter.TIME.format(since)).stream()
                .findFirst()
                .orElse(Long.MAX_VALUE);
    }

    /** Hands over the records that are there now, oldest first. */
    public void forEach(LogFilter filter, Consumer<RecordHeader> reader) {
        long end = page(Long.MIN_VALUE, Long.MAX_VALUE, LogFilter.ALL, "DESC", 1).stream()
                .mapToLong(RecordHeader::number)
                .findFirst()
                .orElse(0);
        Instant since = filter.since();
        List<RecordHeader> page = page(since == null ? Long.MIN_VALUE : lowestSince(since), end, filter, "ASC", PAGE);
        while (!page.isEmpty()) {
            page.forEach(reader);
            long last = page.get(page.size() - 1).number();
            page = last >= end ? List.of() : page(last + 1, end, filter, "ASC", PAGE);
        }
    }

    private List<RecordHeader> page(long lowest, long highest, LogFilter filter, String order, int most) {
        List<Object> values = new ArrayList<>(List.of(lowest, highest));
        String sql = RecordHeader.SELECT + "WHERE number BETWEEN ? AND ?" + filter.and(values) + " ORDER BY number "
                + order + " LIMIT " + most;
        return searches.search(sql, RecordHeader::read, values.toArray());
    }

    public List<String> ruleHashes() {
        return searches.search("SELECT hash FROM ponder_rule_sets ORDER BY hash", TEXT);
    }

    /**
     * Returns the text of a rule set.
     *
     * @throws dev.ponder.error.BadInputException if what is stored does not have that hash
     */
    public Optional<RuleTexts> rules(String hash) {
        return searches.search("SELECT files FROM ponder_rule_sets WHERE hash = ?", TEXT, hash).stream()
                .findFirst()
                .map(stored -> RuleTexts.fromStored(hash, stored));
    }

    @Override
    public void close() {
        lookups.close();
        searches.close();
    }
}
