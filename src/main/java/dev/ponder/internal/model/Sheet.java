package dev.ponder.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.internal.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** The cells of a decision table as Drools reads them, whatever form they were saved in. Rows and columns count from 0. */
public record Sheet(String name, List<List<Cell>> rows) {
    private static final Pattern PATH = Pattern.compile("(?is).*\\.drl\\.(xlsx?|csv)");
    private static final int LETTERS = 26;

    /** Begins a last row that lists the rows whose rules a later folder has put out of force. */
    private static final String ROWS_OFF = "RowsOff";

    /** A merged cell is in each place that it covers, with its first column. Any other has -1 for that. */
    public record Cell(String text, int mergedFrom) {
        public static final Cell EMPTY = new Cell("", -1);

        public boolean beginsTable() {
            return text.matches("(?is)\\s*ruletable( .*|\\s*)");
        }
    }

    public static boolean isPath(String path) {
        return PATH.matcher(path).matches();
    }

    /** Returns such as {@code C14}. */
    public static String cellName(long row, int column) {
        return letters(column) + (row + 1);
    }

    private static String letters(int column) {
        return (column < LETTERS ? "" : letters(column / LETTERS - 1)) + (char) ('A' + column % LETTERS);
    }

    public Cell at(int row, int column) {
        return row < rows.size() && column < rows.get(row).size()
                ? rows.get(row).get(column)
                : Cell.EMPTY;
    }

    public Sheet withRowsOff(Collection<Integer> numbers) {
        Set<Integer> all = new TreeSet<>(rowsOff());
        all.addAll(numbers);
        List<List<Cell>> more = new ArrayList<>(withoutRowsOff().rows);
        more.add(List.of());
        more.add(List.of(new Cell(ROWS_OFF, -1), new Cell(StringUtils.join(all, " "), -1)));
        return all.isEmpty() ? this : new Sheet(name, more);
    }

    /** Returns their numbers, from 1. */
    public List<Integer> rowsOff() {
        return rows.size() > 1 && at(rows.size() - 1, 0).text.equals(ROWS_OFF)
                ? Pattern.compile("\\d{1,9}")
                        .matcher(at(rows.size() - 1, 1).text)
                        .results()
                        .map(number -> Integer.valueOf(number.group()))
                        .toList()
                : List.of();
    }

    public Sheet withoutRowsOff() {
        return rowsOff().isEmpty()
                ? this
                : new Sheet(
                        name,
                        rows.subList(0, rows.size() - (rows.get(rows.size() - 2).isEmpty() ? 2 : 1)));
    }

    /** Returns what the hash covers and the log keeps: a line of JSON for each row, and then one with the name. */
    public String toText() {
        StringBuilder text = new StringBuilder();
        for (List<Cell> row : rows) {
            ArrayNode cells = Json.array();
            row.forEach(cell -> cells.add(
                    cell.mergedFrom < 0
                            ? TextNode.valueOf(cell.text)
                            : Json.object().put("text", cell.text).put("mergedFrom", cell.mergedFrom)));
            text.append(cells).append('\n');
        }
        return text.append(Json.object().put("sheet", name)).append('\n').toString();
    }

    public static Sheet ofText(String text) {
        List<JsonNode> lines = text.lines()
                .map(line -> Uncheck.get(() -> Json.mapper().readTree(line)))
                .toList();
        return new Sheet(
                lines.get(lines.size() - 1).path("sheet").asText(),
                lines.subList(0, lines.size() - 1).stream()
                        .map(row -> row.valueStream()
                                .map(cell -> new Cell(
                                        cell.isObject() ? cell.path("text").asText() : cell.asText(),
                                        cell.path("mergedFrom").asInt(-1)))
                                .toList())
                        .toList());
    }
}
