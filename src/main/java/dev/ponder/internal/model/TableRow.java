package dev.ponder.internal.model;

import dev.ponder.internal.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * The row of a decision table that a rule was made from.
 *
 * @param number from 1
 * @param entries its cells that are not empty, from the left
 */
public record TableRow(String sheet, int number, List<Entry> entries) {
    public enum Kind {
        CONDITION,
        ACTION,
        OTHER
    }

    /**
     * What stands above some cells.
     *
     * @param head the row of its table's {@code RuleTable} cell, from 0
     * @param patternColumn the first of the columns that test one fact together
     * @param pattern what is in the row for types
     */
    public record Column(
            int head, int index, Kind kind, int patternColumn, String pattern, String template, String label) {
        public static final int PATTERN_ROW = 2;
        public static final int TEMPLATE_ROW = 3;
        public static final int LABEL_ROW = 4;
    }

    /** A cell, and the code that its column's template makes of it. */
    public record Entry(Column column, String value, String code) {
        /** A template with no place for the value takes any mark, such as an X. */
        String words() {
            return StringUtils.normalizeSpace(
                    column.label.isEmpty()
                            ? code
                            : code.contains(column.template)
                                            && !code.contains('"' + shown() + '"')
                                            && !column.template.contains("$param")
                                    ? column.label
                                    : column.label + " " + (value.contains(",") ? "(" + value + ")" : shown()));
        }

        private String shown() {
            return StringUtils.unwrap(value, '"');
        }
    }

    public List<Entry> all(Kind kind) {
        return entries.stream().filter(entry -> entry.column.kind == kind).toList();
    }

    public String cellOf(Entry entry) {
        return Sheet.cellName(number - 1, entry.column.index);
    }

    /** Returns the cell that a test of its rule came from. */
    public Optional<Entry> behind(String test) {
        String wanted = StringUtils.deleteWhitespace(test);
        return all(Kind.CONDITION).stream()
                .filter(entry -> StringUtils.deleteWhitespace(entry.code).contains(wanted))
                .min(Comparator.comparingInt(entry -> entry.code.length()));
    }

    /** Returns such as "By row 14 of Rates, Score from 600 gives Rate 4.5.". It has no braces, which would be a template's places. */
    public String sentence() {
        List<String> conditions = all(Kind.CONDITION).stream().map(Entry::words).toList();
        List<String> actions = all(Kind.ACTION).stream().map(Entry::words).toList();
        String row = "row " + number + " of " + sheet;
        String sentence = actions.isEmpty()
                ? Words.capitalize(row) + " applies"
                : conditions.isEmpty()
                        ? Words.capitalize(row) + " gives " + Words.and(actions)
                        : "By " + row + ", " + Words.and(conditions) + (conditions.size() == 1 ? " gives " : " give ")
                                + Words.and(actions);
        return StringUtils.replaceChars(sentence, "{}", "()") + ".";
    }
}
