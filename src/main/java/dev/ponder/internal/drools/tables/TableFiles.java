package dev.ponder.internal.drools.tables;

import dev.ponder.error.LimitException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** Reads and writes the workbooks of a rules folder, if POI is there. */
public final class TableFiles {
    public static final int MOST_MB = 8;

    private TableFiles() {}

    public static Sheet readWorkbook(String path, byte[] bytes) {
        requirePoi(path);
        try {
            return WorkbookTable.read(path, bytes);
        } catch (RuleFailureException placed) {
            throw placed;
        } catch (IOException | RuntimeException e) {
            boolean ours = e instanceof LimitException || e.getClass() == IllegalArgumentException.class;
            throw new RuleFailureException(
                    path + ": "
                            + (ours
                                    ? e.getMessage()
                                    : "this cannot be read as a workbook ("
                                            + Words.shorten(String.valueOf(e.getMessage()), 100)
                                            + "); expected one that is saved whole, with no password"),
                    e);
        }
    }

    /** Returns a file as it is to be saved: a decision table in the form that its name gives. */
    public static byte[] bytesOf(RuleFile file) throws IOException {
        String form = FilenameUtils.getExtension(file.path()).toLowerCase(Locale.ROOT);
        if (!Sheet.isPath(file.path()) || form.equals("csv")) {
            return (form.equals("csv") ? CsvTable.write(Sheet.ofText(file.text())) : file.text())
                    .getBytes(StandardCharsets.UTF_8);
        }
        requirePoi(file.path());
        return WorkbookTable.write(Sheet.ofText(file.text()), form.equals("xlsx"));
    }

    private static void requirePoi(String path) {
        if (TableFiles.class.getResource("/org/apache/poi/xssf/usermodel/XSSFWorkbook.class") == null) {
            throw new RuleFailureException(
                    path
                            + ": a workbook takes Apache POI; expected org.apache.poi:poi-ooxml on the class path, or the table saved as .drl.csv");
        }
    }
}
