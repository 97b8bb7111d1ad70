package dev.ponder.internal.drools.tables;

import dev.ponder.internal.io.WorkbookSize;
import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.text.Words;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaEvaluator;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellUtil;
import org.drools.decisiontable.parser.xls.ExcelParser;
import org.drools.template.parser.DataListener;

/** A decision table in a workbook. Loading this class needs POI, which {@link TableFiles} looks for first. */
final class WorkbookTable {

    private static final int MOST_UNPACKED_MB = 32;

    private WorkbookTable() {}

    /** Throws what POI throws, or an {@link IllegalArgumentException} that says what is wrong. */
    static Sheet read(String path, byte[] bytes) throws IOException {
        WorkbookSize.require(new SeekableInMemoryByteChannel(bytes), TableFiles.MOST_MB, MOST_UNPACKED_MB);
        try (Workbook book = WorkbookFactory.create(new ByteArrayInputStream(bytes))) {
            List<String> names = IntStream.range(0, book.getNumberOfSheets())
                    .filter(i -> hasTable(book.getSheetAt(i)))
                    .mapToObj(book::getSheetName)
                    .toList();
            if (names.size() > 1) {
                throw new IllegalArgumentException(
                        "the sheets "
                                + Words.and(names.stream().map(Words::quote).toList())
                                + " each have a RuleTable, and Drools would load only one; expected each in a workbook of its own");
            }
            String name = names.isEmpty() ? book.getSheetName(0) : names.get(0);
            fillMerges(book, name);
            CellCollector cells = new CellCollector();
            evaluate(book, name);
            new ExcelParser(Map.of(name, List.<DataListener>of(cells))).parseWorkbook(book);
            if (!cells.isNumericDisabled()) {
                new FormattedNumbers(path, cells.sheet(name)).mend(book.getSheet(name));
            }
            return cells.sheet(name);
        }
    }

    /** A program that writes a workbook may leave out the cells that a merge covers, and Drools would take those for empty. */
    private static void fillMerges(Workbook book, String name) {
        var sheet = book.getSheet(name);
        List<CellRangeAddress> merges = sheet.getMergedRegions();
        if (merges.stream()
                        .mapToLong(merge -> (merge.getLastRow() - merge.getFirstRow() + 1L)
                                * (merge.getLastColumn() - merge.getFirstColumn() + 1))
                        .sum()
                > CellCollector.MOST_CELLS) {
            throw new IllegalArgumentException(
                    "its merged cells are over the limit of " + Words.number(CellCollector.MOST_CELLS));
        }
        merges.forEach(merge ->
                merge.forEach(cell -> CellUtil.getCell(CellUtil.getRow(cell.getRow(), sheet), cell.getColumn())));
    }

    /** Drools works each formula out afresh, and takes the saved value of one that it cannot. */
    private static void evaluate(Workbook book, String name) {
        FormulaEvaluator formulas = book.getCreationHelper().createFormulaEvaluator();
        for (Row row : book.getSheet(name)) {
            for (Cell cell : row) {
                try {
                    formulas.evaluateFormulaCell(cell);
                } catch (RuntimeException keepsItsSavedValue) {
                    // As for a link to another workbook.
                }
            }
        }
    }

    private static boolean hasTable(Iterable<Row> sheet) {
        for (Row row : sheet) {
            for (Cell cell : row) {
                if (cell.getCellType() == CellType.STRING
                        && new Sheet.Cell(cell.getStringCellValue(), -1).beginsTable()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Every cell is text, so that it is read back as it is. */
    static byte[] write(Sheet sheet, boolean xlsx) throws IOException {
        try (Workbook book = WorkbookFactory.create(xlsx)) {
            var page = book.createSheet(sheet.name());
            for (int row = 0; row < sheet.rows().size(); row++) {
                Row line = page.createRow(row);
                for (int column = 0; column < sheet.rows().get(row).size(); column++) {
                    Sheet.Cell cell = sheet.at(row, column);
                    line.createCell(column).setCellValue(cell.text());
                    if (cell.mergedFrom() >= 0
                            && !cell.equals(sheet.at(row, column + 1))
                            && (row == 0 || !cell.equals(sheet.at(row - 1, column)))) {
                        int last = row;
                        while (cell.equals(sheet.at(last + 1, column))) {
                            last++;
                        }
                        if (last > row || column > cell.mergedFrom()) {
                            page.addMergedRegionUnsafe(new CellRangeAddress(row, last, cell.mergedFrom(), column));
                        }
                    }
                }
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            book.write(bytes);
            return bytes.toByteArray();
        }
    }
}
