package dev.ponder.log;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a log, from any thread. Each read is short, so going through a whole log holds up no service that writes it. */
public final class DecisionLog implements AutoCloseable {
    private static final int CONNECTIONS = 4;
    private static final int PAGE = 500;

    private final Database database;
    private final Connections connections;

    DecisionLog(Database database) {
        this.database = database;
        this.connections = new Connections(database, database.forReading(), CONNECTIONS);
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

    public Optional<Heading> withId(String id) {
        return id.contains("\0") ? Optional.empty() : connections.read(connection -> first(connection, "id", id));
    }

    public Optional<Heading> withNumber(long number) {
        return connections.read(connection -> first(connection, "number", number));
    }

    public Optional<Heading> withKey(String idempotencyKey) {
        return connections.read(connection -> first(connection, "idempotency_key", idempotencyKey));
    }

    static Optional<Heading> first(Connection connection, String column, Object value) throws SQLException {
        return Sql.list(connection, Heading.SELECT + "WHERE " + column + " = ?", Heading::read, value).stream()
                .findFirst();
    }

    /** Returns a record's decision, in the very JSON that was hashed. */
    public String decisionOf(Heading record) {
        return connections
                .read(connection -> Sql.list(
                        connection,
                        "SELECT decision FROM ponder_decisions WHERE number = ?",
                        row -> Heading.text(row, 1),
                        record.number()))
                .stream()
                .findFirst()
                .orElseThrow(() ->
                        new LogException(name() + ": " + record.place() + " was removed while it was being read"));
    }

    /** Returns some records whose numbers are below a bound, newest first. */
    public List<Heading> before(long number, LogFilter filter, int most) {
        return page("number < ?", number, filter, "DESC", most);
    }

    /** Hands over the records that are there now, oldest first. */
    public void forEach(LogFilter filter, Consumer<Heading> reader) {
        long end = page("number <= ?", Long.MAX_VALUE, LogFilter.ALL, "DESC", 1).stream()
                .mapToLong(Heading::number)
                .findFirst()
                .orElse(0);
        List<Heading> page = page("number >= ?", Long.MIN_VALUE, filter, "ASC", PAGE);
        while (!page.isEmpty()) {
            page.stream().filter(record -> record.number() <= end).forEach(reader);
            long last = page.get(page.size() - 1).number();
            page = last >= end ? List.of() : page("number > ?", last, filter, "ASC", PAGE);
        }
    }

    private List<Heading> page(String bound, long number, LogFilter filter, String order, int most) {
        List<Object> values = new ArrayList<>(List.of(number));
        String sql =
                Heading.SELECT + "WHERE " + bound + filter.and(values) + " ORDER BY number " + order + " LIMIT " + most;
        return connections.read(connection -> Sql.list(connection, sql, Heading::read, values.toArray()));
    }

    public List<String> ruleHashes() {
        return connections.read(connection ->
                Sql.list(connection, "SELECT hash FROM ponder_rule_sets ORDER BY hash", row -> Heading.text(row, 1)));
    }

    /**
     * Returns the text of a rule set.
     *
     * @throws dev.ponder.error.BadInputException if what is stored does not have that hash
     */
    public Optional<RuleTexts> rules(String hash) {
        return connections
                .read(connection -> Sql.list(
                        connection,
                        "SELECT files FROM ponder_rule_sets WHERE hash = ?",
                        row -> Heading.text(row, 1),
                        hash))
                .stream()
                .findFirst()
                .map(stored -> RuleTexts.fromStored(hash, stored));
    }

    @Override
    public void close() {
        connections.close();
    }
}
