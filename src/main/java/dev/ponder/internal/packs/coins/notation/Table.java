package dev.ponder.internal.packs.coins.notation;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.ponder.coins.Result;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The layout of a table that a spreadsheet saved, as its header gives it. Other columns are passed over.
 *
 * @param header its cells in lower case
 * @param columns those that it must have
 */
record Table(char separator, List<String> header, List<String> columns) {
    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    /** Returns the layout if this line is a header. */
    static Optional<Table> headedBy(String line, boolean withResults) {
        List<String> columns = withResults ? List.of("left", "right", "result") : List.of("left", "right");
        String text = line.toLowerCase(Locale.ROOT);
        if (!columns.stream().allMatch(text::contains)) {
            return Optional.empty();
        }
        for (char separator : ",;\t|".toCharArray()) {
            List<String> header = split(text, separator).orElse(List.of());
            if (header.containsAll(columns)) {
                if (columns.stream().anyMatch(column -> Collections.frequency(header, column) > 1)) {
                    throw new BadInputException(
                            "the header repeats a column; expected " + Words.and(columns) + " once each");
                }
                return Optional.of(new Table(separator, header, columns));
            }
        }
        return Optional.empty();
    }

    /** Returns a row's cells, or nothing if a quoted cell is still open at its end. */
    Optional<List<String>> cells(String row) {
        return split(row, separator);
    }

    /** Returns whether a line ends inside a quoted cell, so that its row goes on. */
    boolean isOpen(String line) {
        return cells(line).isEmpty() && cells(line + '"').isPresent();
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
                || columns.stream().allMatch(column -> cell(cells, column).equalsIgnoreCase(column));
    }

    Row row(List<String> cells) {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new BadInputException("this row has " + count(cells.size(), "cell") + "; expected " + header.size()
                    + ", as in the header, with quotes around a pan that has the separator in it");
        }
        if (!columns.contains("result")) {
            return new Row(cell(cells, "left"), cell(cells, "right"), Result.BALANCED);
        }
        return new Row(cell(cells, "left"), cell(cells, "right"), Row.result(resultIn(cells)));
    }

    /** A spreadsheet takes a bare = for a formula, so people write '= instead. A comment may follow. */
    private String resultIn(List<String> cells) {
        return cell(cells, "result").replaceAll("^'|(?s)#.*", "").strip();
    }

    /** Returns whether a row has a result, or coins on both pans, and so is no mere remark. */
    boolean seemsWeighing(List<String> cells, CoinNames coins) {
        return Result.parse(resultIn(cells)).isPresent()
                || Stream.of("left", "right")
                        .allMatch(pan -> coins.seemsCoins(
                                cell(cells, pan).replace("#", "").split("[\\s,;+]", 2)[0]));
    }

    /** Returns whether the first column is one of those that are passed over, such as a label. */
    boolean beginsWithLabel() {
        return !columns.contains(header.get(0));
    }

    private String cell(List<String> cells, String column) {
        int index = header.indexOf(column);
        return index >= 0 && index < cells.size() ? cells.get(index) : "";
    }
}
