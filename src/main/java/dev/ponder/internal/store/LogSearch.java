package dev.ponder.internal.store;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.SubjectField;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.store.Index.Kind;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A filter, as SQL.
 *
 * @param hidden the statuses that are left out unless the filter asks for one
 */
public record LogSearch(LogFilter filter, List<String> hidden) {
    public static LogSearch of(LogFilter filter) {
        return new LogSearch(filter, RecordHeader.OTHER_STATUSES);
    }

    /** Finds failed attempts, erasures and erased records too. */
    public static LogSearch ofAll(LogFilter filter) {
        return new LogSearch(filter, List.of());
    }

    static LogSearch everything() {
        return ofAll(LogFilter.ALL);
    }

    public static void requireSound(@Nullable String pack, @Nullable String status, @Nullable String rules) {
        if (status != null && !Packs.statuses().contains(status) && !RecordHeader.OTHER_STATUSES.contains(status)) {
            throw new BadInputException("there is no status " + Words.quote(status) + "; "
                    + Spelling.hint(
                            status,
                            Stream.concat(Packs.statuses().stream(), RecordHeader.OTHER_STATUSES.stream())
                                    .toList()));
        }
        if (pack != null && pack.contains("\0")) {
            throw new BadInputException("the pack is " + Words.quote(pack) + "; expected a folder's name");
        }
        if (rules != null && !rules.matches("sha256:[0-9a-f]{64}")) {
            throw new BadInputException(
                    "the rule set is " + Words.quote(rules) + "; expected sha256: and 64 hex digits");
        }
    }

    /** The likeliest to be rare comes first. */
    private List<Long> terms() {
        List<Long> terms = new ArrayList<>();
        BiConsumer<Kind, @Nullable String> add =
                (kind, value) -> Optional.ofNullable(value).map(kind::term).ifPresent(terms::add);
        add.accept(Kind.SUBJECT, filter.subject() == null ? null : SubjectField.plain(filter.subject()));
        add.accept(
                Kind.STATUS,
                filter.status() != null && RecordHeader.OTHER_STATUSES.contains(filter.status())
                        ? filter.status()
                        : null);
        add.accept(Kind.CONCLUDED, filter.concluded());
        add.accept(Kind.FIRED, filter.fired());
        add.accept(Kind.FIRED, filter.rule());
        add.accept(Kind.CALLER, filter.caller());
        add.accept(Kind.RULES, filter.rules());
        return terms;
    }

    /** Returns what follows FROM, up to the column that it is ordered by, and adds its parameters to a list. Schema 1 has no index of terms. */
    String sql(boolean indexed, long lowest, long highest, List<Object> values) {
        List<String> conditions = new ArrayList<>();
        BiConsumer<String, @Nullable Object> add = (condition, value) -> {
            if (value != null) {
                conditions.add(condition);
                values.add(value);
            }
        };
        List<Long> terms = indexed ? terms() : List.of();
        String number = terms.isEmpty() ? "number" : "record";
        add.accept(number + " >= ?", lowest);
        add.accept(number + " <= ?", highest);
        terms.stream().limit(1).forEach(term -> add.accept("term = ? AND number = record", term));
        terms.stream()
                .skip(1)
                .forEach(term -> add.accept(
                        "EXISTS (SELECT 1 FROM ponder_index other WHERE other.term = ? AND other.record = ponder_index.record)",
                        term));
        add.accept("pack = ?", filter.pack());
        add.accept("status = ?", filter.status());
        add.accept("rules_hash = ?", filter.rules());
        add.accept("time >= ?", filter.since() == null ? null : LogTime.FORMAT.format(filter.since()));
        add.accept("time < ?", filter.until() == null ? null : LogTime.FORMAT.format(filter.until()));
        hidden.stream().filter(any -> filter.status() == null).forEach(status -> add.accept("status <> ?", status));
        // A test for a whole item of the list, in the SQL that both databases have. LIKE ignores case in SQLite.
        Stream.of(filter.rule(), indexed ? null : filter.fired())
                .filter(Objects::nonNull)
                .forEach(rule -> add.accept(
                        "replace(',' || substr(rules_used, 2, length(rules_used) - 2) || ',', ?, '') <> ',' || substr(rules_used, 2, length(rules_used) - 2) || ','",
                        "," + Json.array().add(rule).get(0) + ","));
        if (!indexed && (filter.caller() != null || filter.subject() != null)) {
            conditions.add("1 = 0");
        }
        return (terms.isEmpty() ? "" : "ponder_index CROSS JOIN ") + "ponder_decisions WHERE "
                + String.join(" AND ", conditions) + " ORDER BY " + number;
    }
}
