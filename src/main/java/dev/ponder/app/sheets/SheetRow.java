package dev.ponder.app.sheets;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One row of a CSV file or a worksheet.
 *
 * @param index from 0
 * @param fault why it cannot be read, if it cannot
 */
record SheetRow(long index, List<Cell> cells, @Nullable String fault) {
    /**
     * A cell as it is shown.
     *
     * @param value in a workbook, its {@link java.math.BigDecimal}, {@link java.time.LocalDateTime} or {@link Fault}. Text has none
     */
    record Cell(String text, @Nullable Object value) {
        static final Cell EMPTY = new Cell("", null);

        boolean isEmpty() {
            return text.isEmpty() && value == null;
        }

        static Cell of(String text) {
            return new Cell(
                    StringUtils.replaceChars(text, "\u00a0\u202f\u200b\ufeff", "  ")
                            .strip(),
                    null);
        }
    }

    record Fault(String cause) {}

    Cell at(int column) {
        return column < cells.size() ? cells.get(column) : Cell.EMPTY;
    }

    boolean isEmpty() {
        return fault == null && cells.stream().allMatch(Cell::isEmpty);
    }
}
