package dev.ponder.internal.drools.tables;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.model.TableMap;
import dev.ponder.internal.model.TableRow;
import java.math.BigDecimal;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.util.NumberToTextConverter;

/**
 * Drools takes a whole number or a formula as it is shown, so 2,600 is two numbers, (5) is not negative, and 7.5 may be 8. Where such
 * text would be code, this puts the number in its place. Where the format has rounded it, either may be meant, and it is refused.
 */
record FormattedNumbers(String path, Sheet sheet) {
    private static final double CLOSE_ENOUGH = 1e-9;

    void mend(Iterable<Row> rows) {
        int head = -1;
        for (Row row : rows) {
            int at = row.getRowNum();
            head = at < sheet.rows().size() && sheet.rows().get(at).stream().anyMatch(Sheet.Cell::beginsTable)
                    ? at
                    : head;
            for (Cell cell : row) {
                if (head >= 0
                        && at > head + TableRow.Column.LABEL_ROW
                        && !sheet.at(head + 1, cell.getColumnIndex()).text().isBlank()) {
                    mend(
                            cell,
                            sheet.at(head + TableRow.Column.TEMPLATE_ROW, cell.getColumnIndex())
                                    .text());
                }
            }
        }
    }

    private void mend(Cell cell, String template) {
        Sheet.Cell read = sheet.at(cell.getRowIndex(), cell.getColumnIndex());
        String shown = read.text().strip();
        CellType type = cell.getCellType() == CellType.FORMULA ? cell.getCachedFormulaResultType() : cell.getCellType();
        if (type != CellType.STRING && shown.matches("#[A-Z/0]+[!?]?")) {
            throw refusal(cell, "this cell has the error " + shown + "; expected a value");
        }
        if (type != CellType.NUMERIC || shown.isEmpty() || DateUtil.isCellDateFormatted(cell)) {
            return;
        }
        double number = cell.getNumericCellValue();
        String value = new BigDecimal(NumberToTextConverter.toText(number)).toPlainString();
        if (shown.matches("-?(0|[1-9]\\d*)(\\.\\d+)?(E-?\\d+)?")) {
            if (Math.abs(Double.parseDouble(shown) - number) > CLOSE_ENOUGH * Math.abs(number)) {
                throw refusal(
                        cell,
                        "this cell shows " + shown + " and holds " + value
                                + "; expected ROUND in its formula, or a format with all its digits");
            }
        } else if (!(template.matches("(?s).*\\$(param|\\d).*")
                ? isQuoted(template) && !template.contains("BigDecimal")
                : shown.matches("0\\d+"))) {
            for (int row = cell.getRowIndex();
                    row == cell.getRowIndex()
                            || (read.mergedFrom() >= 0
                                    && sheet.at(row, cell.getColumnIndex()).equals(read));
                    row++) {
                sheet.rows().get(row).set(cell.getColumnIndex(), new Sheet.Cell(value, read.mergedFrom()));
            }
        }
    }

    private static boolean isQuoted(String template) {
        return StringUtils.countMatches(template.split("\\$(param|\\d)", 2)[0], '"') % 2 == 1;
    }

    private RuleFailureException refusal(Cell cell, String cause) {
        return new RuleFailureException(TableMap.mistake(path, sheet, cell.getRowIndex(), cell.getColumnIndex(), cause)
                .message());
    }
}
