package dev.ponder.testing;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.ss.util.CellRangeAddress;

/** Saves a grid, with a bar between cells, as a spreadsheet would. A cell {@code <} is merged with the one before it. */
public final class Workbooks {
    private Workbooks() {}

    /** The file's name gives the form. A workbook's sheet is Rates. */
    public static Path save(Path file, String grid) throws IOException {
        Files.createDirectories(file.getParent());
        if (file.toString().endsWith(".csv")) {
            return Files.writeString(file, csv(grid, ","));
        }
        try (Workbook book = WorkbookFactory.create(file.toString().endsWith("x"))) {
            fill(book.createSheet("Rates"), grid);
            return save(file, book);
        }
    }

    public static Path save(Path file, Workbook book) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            book.write(out);
        }
        return file;
    }

    private static List<List<String>> cellsOf(String grid) {
        return grid.lines()
                .map(line -> Stream.of(line.split("(?<!\\|)\\|(?!\\|)", -1))
                        .map(cell -> cell.strip().replace('~', '\n'))
                        .toList())
                .toList();
    }

    public static void fill(Sheet sheet, String grid) {
        for (List<String> cells : cellsOf(grid)) {
            Row row = sheet.createRow(sheet.getLastRowNum() + 1);
            for (int i = 0, first = 0; i < cells.size(); i++) {
                String text = cells.get(i);
                first = text.equals("<") ? first : i;
                if (NumberUtils.isParsable(text)) {
                    row.createCell(i).setCellValue(Double.parseDouble(text));
                } else {
                    row.createCell(i).setCellValue(text.equals("<") ? "" : text);
                }
                if (first < i && (i + 1 == cells.size() || !cells.get(i + 1).equals("<"))) {
                    sheet.addMergedRegion(new CellRangeAddress(row.getRowNum(), row.getRowNum(), first, i));
                }
            }
        }
    }

    public static String csv(String grid, String separator) {
        StringBuilder text = new StringBuilder();
        for (List<String> cells : cellsOf(grid)) {
            String last = "";
            for (int i = 0; i < cells.size(); i++) {
                last = cells.get(i).equals("<")
                        ? last
                        : cells.get(i)
                                + (i + 1 < cells.size() && cells.get(i + 1).equals("<") ? "..." : "");
                text.append(i == 0 ? "" : separator)
                        .append(last.matches("[\\w.]*") ? last : '"' + last.replace("\"", "\"\"") + '"');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
