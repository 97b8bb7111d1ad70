package dev.ponder.internal.model;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Leads from each line of the DRL that was made of a decision table back to its cell. */
public final class TableMap {
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");

    public final Sheet sheet;
    private final List<Origin> lines;

    /**
     * Where a line came from. Rows and columns count from 0.
     *
     * @param rule null outside the rules
     * @param entry null unless the line has a cell's code, or begins the pattern that it is in
     */
    public record Origin(int row, int column, @Nullable TableRow rule, TableRow.@Nullable Entry entry) {}

    public TableMap(Sheet sheet, List<Origin> lines) {
        this.sheet = sheet;
        this.lines = List.copyOf(lines);
    }

    public Origin originOf(int line) {
        return lines.get(Math.max(0, Math.min(line, lines.size()) - 1));
    }

    /** A word that the cause quotes, and that only the column's heading has, is the heading's fault. */
    Mistake mistake(String path, int line, String cause) {
        Origin origin = originOf(line);
        TableRow.Entry entry = origin.entry;
        if (entry == null) {
            return mistake(path, sheet, origin.row, origin.column, cause);
        }
        TableRow.Column column = entry.column();
        String word = QUOTED.matcher(cause)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .filter(each -> !entry.value().contains(each))
                .orElse("\0");
        if (column.kind() == TableRow.Kind.CONDITION
                && column.pattern().isEmpty()
                && !entry.code().endsWith(")")) {
            return mistake(
                    path,
                    sheet,
                    column.head() + TableRow.Column.PATTERN_ROW,
                    column.index(),
                    "this condition has no type above it; expected one, or a cell that is merged with the one before. In CSV, repeat that cell's text, and end each with ...");
        }
        if (cause.startsWith("there is no variable")
                && sheet.rows().get(column.head() + TableRow.Column.PATTERN_ROW).stream()
                        .anyMatch(cell -> cell.text().matches("(?s)\\s*" + Pattern.quote(word) + "\\s*:.*"))) {
            return mistake(
                    path,
                    sheet,
                    origin.row,
                    origin.column,
                    "this row has no cell under the type that binds " + word
                            + ", so Drools leaves that out; expected one, with a test that always holds if need be");
        }
        return column.template().contains(word)
                ? mistake(path, sheet, column.head() + TableRow.Column.TEMPLATE_ROW, column.index(), cause)
                : column.pattern().contains(word)
                        ? mistake(
                                path, sheet, column.head() + TableRow.Column.PATTERN_ROW, column.patternColumn(), cause)
                        : mistake(path, sheet, origin.row, origin.column, cause);
    }

    public static Mistake mistake(String path, Sheet sheet, int row, int column, String cause) {
        return new Mistake(
                path,
                row + 1,
                StringUtils.normalizeSpace(sheet.at(row, column).text()),
                cause,
                sheet.name() + "!" + Sheet.cellName(row, column));
    }
}
