package dev.ponder.notation;

import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.ponder.error.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The layout of a table that a spreadsheet saved, as its header gives it. Other columns are passed over.
 *
 * @param header its cells in lower case
 */
record Table(char separator, List<String> header) {
    private static final List<String> COLUMNS = List.of("left", "right", "result");
    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    /** Returns the layout if this line is a header. */
    static Optional<Table> headedBy(String line) {
        String text = line.toLowerCase(Locale.ROOT);
        if (!COLUMNS.stream().allMatch(text::contains)) {
            return Optional.empty();
        }
        for (char separator : ",;\t|".toCharArray()) {
            List<String> header = split(text, separator).orElse(List.of());
            if (header.containsAll(COLUMNS)) {
                if (COLUMNS.stream().anyMatch(column -> Collections.frequency(header, column) > 1)) {
                    throw new BadInputException(
                            "the header repeats a column; expected left, right and result once each");
                }
                return Optional.of(new Table(separator, header));
            }
        }
        return Optional.empty();
    }

    /** Returns a row's cells, or nothing if a quoted cell is still open at its end. */
    Optional<List<String>> cells(String row) {
        return split(row, separator);
    }

    private static Optional<List<String>> split(String row, char separator) {
        List<String> cells = new ArrayList<>();
        try (JsonParser parser = CSV.createParser(row)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    cells.add(parser.getText().strip());
                }
            }
            return Optional.of(cells);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Returns whether a row is empty, or is the header again, as at the top of a second page. */
    boolean holdsNoWeighing(List<String> cells) {
        return cells.stream().allMatch(String::isEmpty)
                || COLUMNS.stream().allMatch(column -> cell(cells, column).equalsIgnoreCase(column));
    }

    Row row(List<String> cells) {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new BadInputException("this row has " + count(cells.size(), "cell") + "; expected " + header.size()
                    + ", as in the header, with quotes around a pan that has the separator in it");
        }
        // A spreadsheet takes a bare = for a formula, so people write '= instead. A comment may follow.
        String result = cell(cells, "result").replaceAll("^'|(?s)\\s*#.*", "");
        return new Row(cell(cells, "left"), cell(cells, "right"), Row.result(result));
    }

    private String cell(List<String> cells, String column) {
        int index = header.indexOf(column);
        return index < cells.size() ? cells.get(index) : "";
    }
}
