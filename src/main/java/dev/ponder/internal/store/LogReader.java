package dev.ponder.internal.store;

import dev.ponder.internal.text.Sha256;
import dev.ponder.log.LogException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Reads a log, from any thread. Each read is short, so going through a whole log holds up no service that writes it. */
public final class LogReader implements AutoCloseable {
    private static final int LOOKUPS = 4;
    private static final int SEARCHES = 4;
    private static final int PAGE = 500;
    private static final Sql.RowReader<String> TEXT = row -> RecordHeader.text(row, 1);

    private final Database database;
    private final Connections lookups;

    /** A search may read every record, so it has connections of its own, and holds no retry up. */
    private final Connections searches;

    private final int version;

    /** A record as it is now, with its decision in the very JSON that was hashed. */
    public record Loaded(RecordHeader header, String decision, boolean intact) {}

    LogReader(Database database, int version) {
        this.version = version;
        this.database = database;
        DataSource source = database.forReading();
        this.lookups = new Connections(database, source, LOOKUPS);
        this.searches = new Connections(database, source, SEARCHES);
    }

    /** Opens a log that exists, in whatever version it is. */
    public static LogReader open(String location) {
        Database database = Database.at(location);
        int version = versionAt(database);
        if (version == 0) {
            throw new LogException(
                    database.name() + ": there is no log here; expected --log with the one that ponder serve wrote");
        }
        return new LogReader(database, version);
    }

    /** Returns 0 if there is no log, and refuses a database that this release must not touch. */
    static int versionAt(Database database) {
        if (!database.exists()) {
            return 0;
        }
        try (Connection connection = database.forReading().getConnection()) {
            return Schema.versionIn(database, connection);
        } catch (SQLException e) {
            throw Connections.failure(database, "opened", e);
        }
    }

    public String name() {
        return database.name();
    }

    boolean isIndexed() {
        return version > 1;
    }

    /** An erased record of schema 1 has only a hash of its id. */
    public Optional<RecordHeader> withId(String id) {
        return id.contains("\0") ? Optional.empty() : with("id", id).or(() -> with("id", Sha256.of(id)));
    }

    public Optional<RecordHeader> withNumber(long number) {
        return with("number", number);
    }

    private Optional<RecordHeader> with(String column, Object value) {
        String sql = RecordHeader.selectIn(version) + "ponder_decisions WHERE " + column + " = ?";
        return lookups.lookUp(0, connection -> Sql.first(connection, sql, RecordHeader::read, value));
    }

    public Optional<RecordHeader> withKey(IdempotencyKey key) {
        return lookups.lookUp(0, connection -> withKey(connection, key));
    }

    /** A log may have both spellings, as two keys, and then each client gets its own decision. */
    static Optional<RecordHeader> withKey(Connection connection, IdempotencyKey key) throws SQLException {
        String sql = RecordHeader.SELECT + "WHERE idempotency_key = ? OR idempotency_key = ?";
        return Sql.list(connection, sql, RecordHeader::read, key.stored(), key.respelt()).stream()
                .max(Comparator.comparing(
                        record -> key.stored().equals(record.labels().idempotencyKey())));
    }

    /** One that does not match is looked at again, since it may have been erased meanwhile. */
    public Loaded load(RecordHeader record) {
        String decision = lookups.lookUp(record.size(), connection -> decisionOf(connection, record.number()))
                .orElseThrow(() ->
                        new LogException(name() + ": " + record.place() + " was removed while it was being read"));
        boolean intact = record.isIntactWith(decision);
        RecordHeader now = intact
                ? record
                : withNumber(record.number()).filter(RecordHeader::isErased).orElse(record);
        return new Loaded(now, decision, intact || now.isIntactWith(decision));
    }

    static Optional<String> decisionOf(Connection connection, long number) throws SQLException {
        return Sql.first(connection, "SELECT decision FROM ponder_decisions WHERE number = ?", TEXT, number);
    }

    public Tags tagsOf(RecordHeader record) {
        return Tags.of(record, () -> load(record).decision());
    }

    /** Returns whether a search finds a record by each of some terms. */
    boolean isListed(long number, Set<Long> terms) {
        return lookups.lookUp(0, connection -> Optional.of(Index.count(connection, number, terms)))
                .equals(Optional.of((long) terms.size()));
    }

    <T> List<T> search(String sql, Sql.RowReader<T> reader, Object... values) {
        return searches.search(sql, reader, values);
    }

    /** Returns some records whose numbers are below a bound, newest first. */
    public List<RecordHeader> before(long number, LogSearch search, int most) {
        Instant since = sinceOf(search);
        long highest = Math.min(number - 1, highestOf(search));
        if (since == null) {
            return page(Long.MIN_VALUE, highest, search, false, most);
        }
        // Finding the lowest number since then takes a look at each record since, so it is put off to the last page.
        long likely = numberAt("number", "time >= ? ORDER BY time LIMIT 1", since, Long.MAX_VALUE);
        List<RecordHeader> page = new ArrayList<>(page(likely, highest, search, false, most));
        if (page.size() < most) {
            page.addAll(page(lowestSince(since), Math.min(likely - 1, highest), search, false, most - page.size()));
        }
        return page;
    }

    /** Returns some records whose numbers are above a bound, oldest first. */
    public List<RecordHeader> after(long number, LogSearch search, int most) {
        return page(number + 1, highestOf(search), search, true, most);
    }

    /** A subject has few records, so their times need no index. */
    private static @Nullable Instant sinceOf(LogSearch search) {
        return search.filter().subject() == null ? search.filter().since() : null;
    }

    /** Clocks differ and are set back, so this need not be the number of the earliest. */
    private long lowestSince(Instant since) {
        // A bare min( number ) would be sought along the numbers, from the start of the log.
        return numberAt("min(number + 0)", "time >= ?", since, Long.MAX_VALUE);
    }

    private long highestOf(LogSearch search) {
        Instant until = search.filter().until();
        return until == null || search.filter().subject() != null
                ? Long.MAX_VALUE
                : numberAt("max(number + 0)", "time < ?", until, Long.MIN_VALUE);
    }

    /** Asks the index of times. */
    private long numberAt(String column, String condition, Instant time, long otherwise) {
        return search(
                        "SELECT " + column + " FROM ponder_decisions WHERE " + condition,
                        row -> row.getObject(1) == null ? otherwise : row.getLong(1),
                        LogTime.FORMAT.format(time))
                .stream()
                .findFirst()
                .orElse(otherwise);
    }

    /** Hands over the records that are there now, oldest first. */
    public void forEach(LogSearch search, Consumer<RecordHeader> reader) {
        forEachPage(search, page -> page.forEach(reader));
    }

    void forEachPage(LogSearch search, Consumer<List<RecordHeader>> reader) {
        long end = Math.min(
                highestOf(search),
                search("SELECT max(number) FROM ponder_decisions", row -> row.getLong(1))
                        .get(0));
        Instant since = sinceOf(search);
        List<RecordHeader> page = page(since == null ? Long.MIN_VALUE : lowestSince(since), end, search, true, PAGE);
        while (!page.isEmpty()) {
            reader.accept(page);
            long last = page.get(page.size() - 1).number();
            page = last >= end ? List.of() : page(last + 1, end, search, true, PAGE);
        }
    }

    /** In schema 1, only its decision says what a record concluded. */
    private List<RecordHeader> page(long lowest, long highest, LogSearch search, boolean upward, int most) {
        String concluded = isIndexed() ? null : search.filter().concluded();
        List<RecordHeader> found = new ArrayList<>();
        for (long low = lowest, high = highest; found.size() < most; ) {
            List<Object> values = new ArrayList<>();
            String sql = RecordHeader.selectIn(version) + search.sql(isIndexed(), low, high, values)
                    + (upward ? "" : " DESC") + " LIMIT " + most;
            List<RecordHeader> more = search(sql, RecordHeader::read, values.toArray());
            more.stream()
                    .filter(record ->
                            concluded == null || tagsOf(record).concluded().contains(concluded))
                    .limit(most - found.size())
                    .forEach(found::add);
            if (more.size() < most) {
                break;
            }
            low = upward ? more.get(most - 1).number() + 1 : low;
            high = upward ? high : more.get(most - 1).number() - 1;
        }
        return found;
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
