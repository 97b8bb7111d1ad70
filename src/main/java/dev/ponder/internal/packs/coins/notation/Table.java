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
 * The layout of a table that a spreadsheet saved, as its header gives it.
 *
 * @param header its columns' names, in lower case
 * @param columns those that it must have
 */
record Table(char separator, List<String> header, List<String> columns) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    /** Returns the layout if this line is a header. */
    static Optional<Table> headedBy(String line, boolean withResults) {
        List<String> columns = withResults ? List.of("left", "right", "result") : List.of("left", "right");
        String text = line.toLowerCase(Locale.ROOT);
        if (!text.contains("left") || !text.contains("right")) {
            return Optional.empty();
        }
        for (char separator : SEPARATORS) {
            List<String> header = Headings.of(split(text, separator).orElse(List.of()), columns);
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

    /** Returns the columns that a line lacks to be a header, if the next one is plainly a row under it. */
    static List<String> lackedBy(String line, String next) {
        List<String> columns = List.of("left", "right", "result");
        for (char separator : SEPARATORS) {
            List<String> cells = split(line.toLowerCase(Locale.ROOT), separator).orElse(List.of());
            List<String> row = split(next, separator).orElse(List.of());
            List<String> header = Headings.of(cells, columns);
            boolean overARow = cells.stream().filter(cell -> !cell.isEmpty()).count() >= columns.size()
                    && cells.stream().noneMatch(cell -> Result.parse(cell).isPresent())
                    && row.stream().anyMatch(cell -> Result.parse(cell).isPresent());
            if (overARow || columns.stream().filter(header::contains).count() > 1) {
                return columns.stream()
                        .filter(column -> !header.contains(column))
                        .toList();
            }
        }
        return List.of();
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
                || Headings.of(
                                cells.stream()
                                        .map(cell -> cell.toLowerCase(Locale.ROOT))
                                        .toList(),
                                columns)
                        .containsAll(columns);
    }

    /** Returns whether a row is a remark: it has no result, and in the pans' columns at most some words that are no coins. */
    boolean isRemark(List<String> cells, CoinNames coins) {
        List<String> filled = columns.stream()
                .map(column -> cell(cells, column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return filled.isEmpty()
                || (filled.size() < columns.size()
                        && !hasResult(cells)
                        && coins.isProse(filled.get(0))
                        && filled.stream().noneMatch(coins::beginsWithCoin));
    }

    /** Returns the columns beside the pans and the result. */
    List<String> others() {
        return header.stream().filter(name -> !columns.contains(name)).toList();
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

    boolean hasResult(List<String> cells) {
        return Result.parse(resultIn(cells)).isPresent();
    }

    /** Returns whether a row has a result, or coins on both pans, and so is no mere remark. */
    boolean seemsWeighing(List<String> cells, CoinNames coins) {
        return hasResult(cells)
                || Stream.of("left", "right")
                        .allMatch(pan -> coins.seemsCoins(
                                cell(cells, pan).replace("#", "").split("[\\s,;+]", 2)[0]));
    }

    /** Returns whether the first column is one of the others, such as a label. */
    boolean beginsWithLabel() {
        return !columns.contains(header.get(0));
    }

    String cell(List<String> cells, String column) {
        int index = header.indexOf(column);
        return index >= 0 && index < cells.size() ? cells.get(index) : "";
    }
}
