package dev.ponder.internal.drools.tables;

import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.drools.decisiontable.parser.DefaultRuleSheetListener;
import org.drools.decisiontable.parser.RuleSheetParserUtil;
import org.drools.decisiontable.parser.xls.PropertiesSheetListener;
import org.jspecify.annotations.Nullable;

/** Keeps the cells that one of Drools' readers gives. The reader of workbooks asks a listener of this class how numbers are wanted. */
final class CellCollector extends DefaultRuleSheetListener {
    static final int MOST_CELLS = 1_000_000;

    private final List<List<Sheet.Cell>> rows = new ArrayList<>();
    private final PropertiesSheetListener settings = new PropertiesSheetListener();
    private int cells;
    private boolean hasTable;
    private boolean numbersAsShown;
    private boolean formatsIgnored;

    @Override
    public void newRow(int row, int columns) {}

    @Override
    public void finishSheet() {}

    @Override
    public void newCell(int row, int column, @Nullable String text, int mergedFrom) {
        if (text == null || text.isBlank()) {
            return;
        }
        while (rows.size() <= row) {
            rows.add(new ArrayList<>());
            cells++;
        }
        for (List<Sheet.Cell> line = rows.get(row); line.size() <= column; cells++) {
            line.add(Sheet.Cell.EMPTY);
        }
        if (cells > MOST_CELLS) {
            throw new IllegalArgumentException("its cells reach over the limit of " + Words.number(MOST_CELLS));
        }
        Sheet.Cell cell = new Sheet.Cell(StringUtils.strip(text.replace("\r\n", "\n"), "\u00a0"), mergedFrom);
        rows.get(row).set(column, cell);
        if (cell.beginsTable() && !hasTable) {
            hasTable = true;
            numbersAsShown = isSet(NUMERIC_DISABLED_FLAG);
            formatsIgnored = isSet(IGNORE_NUMERIC_FORMAT_FLAG);
        } else if (!hasTable) {
            settings.newCell(row, column, text, NON_MERGED);
        }
    }

    private boolean isSet(String flag) {
        return RuleSheetParserUtil.isStringMeaningTrue(settings.getProperties().getSingleProperty(flag, "false"));
    }

    @Override
    public boolean isNumericDisabled() {
        return numbersAsShown;
    }

    @Override
    public boolean doesIgnoreNumericFormat() {
        return formatsIgnored;
    }

    Sheet sheet(String name) {
        return new Sheet(name, rows);
    }
}
