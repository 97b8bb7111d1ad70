package dev.ponder.app.sheets;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.codec.FactReader;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table that has one problem in each row: a fact of one type, and all that the rows share. */
public final class CaseTable implements Closeable {
    private static final String OWN_FACT = "/facts/0";

    private final Rows rows;
    private final Header fields;
    private SheetRow titles;
    private final List<Header.Column> columns = new ArrayList<>();
    private final Reading reading;
    private List<String> unfilled = List.of();

    /**
     * How the rows are to be read.
     *
     * @param name what a problem calls the type
     * @param mayBeLeftOut whether an empty cell can stand for a field's default
     * @param shared a problem
     */
    public record Reading(
            String name, Class<?> type, Predicate<List<String>> mayBeLeftOut, ObjectNode shared, CellValues values) {
        /** For rows of the given type that a field names. */
        public static Reading of(Field name, FactReader facts, ObjectNode shared, CellValues values) {
            Class<?> type = facts.givenType(name);
            return new Reading(
                    name.text(), type, path -> path.size() == 1 && facts.hasDefault(type, path.get(0)), shared, values);
        }
    }

    public static CaseTable ofCsv(Lines lines, Reading reading) {
        return new CaseTable(new CsvRows(lines, new Header(reading.type)::score), lines.source(), reading);
    }

    public static CaseTable ofWorkbook(String file, @Nullable String sheet, Reading reading) {
        return of(new WorkbookFile.OnDisk(file), sheet, reading);
    }

    /** The name is only for messages. */
    public static CaseTable ofWorkbook(String name, byte[] bytes, @Nullable String sheet, Reading reading) {
        return of(new WorkbookFile.Sent(name, bytes), sheet, reading);
    }

    private static CaseTable of(WorkbookFile file, @Nullable String sheet, Reading reading) {
        WorkbookRows rows = new WorkbookRows(file, sheet, new Header(reading.type)::score, reading.values.asker());
        try {
            return new CaseTable(rows, file.name(), reading);
        } catch (PonderException e) {
            rows.close();
            throw e;
        }
    }

    private CaseTable(Rows rows, String source, Reading reading) {
        this.rows = rows;
        this.reading = reading;
        this.fields = new Header(reading.type);
        SheetRow first = rows.next();
        if (first == null || fields.score(first) == 0) {
            throw new BadInputException(source + ": "
                    + (first != null && first.fault() != null
                            ? first.fault()
                            : "there is no header in the first " + Rows.TOP + " rows; expected one with fields of "
                                    + reading.name + ": " + Words.names(fields.unfilled(List.of()))));
        }
        this.titles = first;
        readHeader(first);
    }

    private void readHeader(SheetRow first) {
        titles = first;
        columns.clear();
        if (first.fault() != null) {
            throw new BadInputException(first.fault()).at(placeOf(first, -1));
        }
        for (int i = 0; i < titles.cells().size(); i++) {
            fields.find(i, titles.at(i).text()).ifPresent(this::add);
        }
        unfilled = fields.unfilled(columns);
        for (int i = 0; i < titles.cells().size(); i++) {
            String title = titles.at(i).text();
            if (!isRead(i) && !unfilled.isEmpty() && !title.isEmpty() && !title.startsWith("#")) {
                throw new BadInputException(
                                reading.name + " has no field " + Words.quote(title) + ", and " + Words.names(unfilled)
                                        + (unfilled.size() == 1 ? " has" : " have") + " no column; "
                                        + Spelling.nearest(Header.plain(title), unfilled)
                                                .map(near -> "did you mean " + Words.quote(near) + "?")
                                                .orElse(
                                                        "expected a field's name or, to pass the column over, # before its title"))
                        .at(placeOf(titles, i));
            }
        }
    }

    private void add(Header.Column column) {
        for (Header.Column other : columns) {
            if ((column.name() + ".").startsWith(other.name() + ".")
                    || other.name().startsWith(column.name() + ".")) {
                throw new BadInputException("this column and " + Sheet.cellName(titles.index(), other.index())
                                + " both give " + column.name() + "; expected one")
                        .at(placeOf(titles, column.index()));
            }
        }
        columns.add(column);
    }

    private boolean isRead(int column) {
        return columns.stream().anyMatch(each -> each.index() == column);
    }

    private String placeOf(SheetRow row, int column) {
        return column < 0
                ? rows.prefix().replaceFirst("!$", " ") + "row " + (row.index() + 1)
                : rows.prefix() + Sheet.cellName(row.index(), column);
    }

    /** Returns each problem as it is asked for. A bad row is one that fails when it is read. A further header, as on a second page, holds for the rows under it. */
    public Stream<ProblemText> all() {
        return Stream.generate(rows::next)
                .takeWhile(Objects::nonNull)
                .map(Objects::requireNonNull)
                .filter(row -> !row.isEmpty() && !takesForHeader(row))
                .map(this::problemOf);
    }

    private boolean takesForHeader(SheetRow row) {
        boolean header = row.cells().equals(titles.cells())
                || (row.cells().stream()
                                        .filter(cell -> cell.text().matches("(?s)\\p{L}.*"))
                                        .count()
                                > 1
                        && Rows.rivals(fields.score(row), Math.max(2, columns.size())));
        if (header) {
            readHeader(row);
        }
        return header;
    }

    private ProblemText problemOf(SheetRow row) {
        ObjectNode fact = Json.object().put("type", reading.name);
        int at = -1;
        try {
            if (row.fault() != null) {
                throw new BadInputException(row.fault());
            }
            for (at = 0; at < row.cells().size(); at++) {
                if (!row.at(at).isEmpty()
                        && titles.at(at).isEmpty()
                        && (at > columns.get(columns.size() - 1).index() || !unfilled.isEmpty())) {
                    throw new BadInputException(
                            "this cell has no title above it; expected one, or quotes around a cell that has the separator in it");
                }
            }
            for (Header.Column column : columns) {
                at = column.index();
                put(fact, column, row.at(at));
            }
        } catch (BadInputException e) {
            String place = placeOf(row, at);
            return new ProblemText("{}", 0, e.getMessage(), line -> place);
        }
        ObjectNode problem = Json.object().setAll(reading.shared);
        problem.putArray("facts")
                .add(fact)
                .addAll(reading.shared.path("facts").valueStream().toList());
        List<Header.Column> own = List.copyOf(columns);
        return new ProblemText(problem.toString(), 0, null, line -> placeOf(row, -1), error -> placed(error, row, own));
    }

    private void put(ObjectNode fact, Header.Column column, SheetRow.Cell cell) {
        List<String> path = column.path();
        if (!cell.isEmpty()) {
            ObjectNode owner = fact;
            for (String name : path.subList(0, path.size() - 1)) {
                owner = owner.withObjectProperty(name);
            }
            owner.set(path.get(path.size() - 1), reading.values.read(cell, column.type(), rows.hasDecimalPoints()));
        } else if (column.type().isPrimitive() && column.type() != boolean.class && !reading.mayBeLeftOut.test(path)) {
            throw new BadInputException("this cell is empty, which is not 0; expected a value for " + column.name());
        }
    }

    private BadInputException placed(BadInputException error, SheetRow row, List<Header.Column> own) {
        int column = own.stream()
                .filter(each ->
                        (error.pointer() + "/").startsWith(OWN_FACT + "/" + String.join("/", each.path()) + "/"))
                .mapToInt(Header.Column::index)
                .findFirst()
                .orElse(-1);
        return new BadInputException(
                        String.valueOf(error.getMessage()).replaceFirst("^facts\\[0]\\.", ""), error.pointer())
                .at(placeOf(row, column));
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
