package dev.ponder.app.sheets;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.io.Lines.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file, whose separator is the one that makes the best header. It is parsed row by row, so that a broken one spoils no other. */
final class CsvRows implements Rows {
    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();
    private static final int MOST_LINES_IN_A_ROW = 100;

    private final Lines lines;
    private final List<Line> waiting = new ArrayList<>();
    private char separator = ',';
    private long index;

    /** If no row scores, it has none. */
    CsvRows(Lines lines, ToIntFunction<SheetRow> score) {
        this.lines = lines;
        int best = 0;
        int above = 0;
        for (char each : ",;\t|".toCharArray()) {
            List<SheetRow> top = new ArrayList<>();
            for (int at = 0; top.size() < TOP && ahead(at) != null; at += lengthAt(at, each)) {
                top.add(rowAt(at, lengthAt(at, each), each));
            }
            int header = Rows.headerAmong(top, score);
            if (header >= 0 && score.applyAsInt(top.get(header)) > best) {
                best = score.applyAsInt(top.get(header));
                above = header;
                separator = each;
            }
        }
        IntStream.range(0, above).forEach(any -> next());
    }

    private @Nullable Line ahead(int distance) {
        while (waiting.size() <= distance) {
            Line line = lines.nextEvenIfUndecodable();
            if (line == null) {
                return null;
            }
            waiting.add(line);
        }
        return waiting.get(distance);
    }

    @Override
    public @Nullable SheetRow next() {
        if (ahead(0) == null) {
            return null;
        }
        int length = lengthAt(0, separator);
        SheetRow row = rowAt(0, length, separator);
        waiting.subList(0, length).clear();
        index++;
        return row;
    }

    /** A row goes on while a quoted cell is open. If that is never closed, its first line is the row. */
    private int lengthAt(int start, char by) {
        for (int length = 1; length <= MOST_LINES_IN_A_ROW && ahead(start + length - 1) != null; length++) {
            String text = textAt(start, length);
            if (text.indexOf('"') < 0 || split(text, by) != null) {
                return length;
            }
            if (text.length() > Lines.MAX_TEXT || split(text + '"', by) == null) {
                break;
            }
        }
        return 1;
    }

    private String textAt(int start, int length) {
        return waiting.subList(start, start + length).stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    private SheetRow rowAt(int start, int length, char by) {
        List<SheetRow.Cell> cells = split(textAt(start, length), by);
        String fault = waiting.subList(start, start + length).stream()
                .map(line -> line.size() > Lines.MAX_TEXT ? "this row is over the limit of 16 MB" : line.undecodable())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(
                        cells == null
                                ? "a quote is not closed where its cell ends; expected \"\" for a quote inside a cell"
                                : null);
        return new SheetRow(index, cells == null ? List.of() : cells, fault);
    }

    private static @Nullable List<SheetRow.Cell> split(String row, char by) {
        List<SheetRow.Cell> cells = new ArrayList<>();
        try (JsonParser parser = CSV.createParser(row)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(by));
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    cells.add(SheetRow.Cell.of(parser.getText()));
                }
            }
            return cells;
        } catch (IOException e) {
            return null;
        }
    }

    @Override
    public String prefix() {
        return lines.source() + ", ";
    }

    @Override
    public boolean hasDecimalPoints() {
        return separator == ',';
    }

    @Override
    public void close() {}
}
