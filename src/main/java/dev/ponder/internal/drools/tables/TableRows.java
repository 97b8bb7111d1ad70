package dev.ponder.internal.drools.tables;

import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.model.TableRow;
import dev.ponder.internal.model.TableRow.Column;
import dev.ponder.internal.model.TableRow.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.drools.decisiontable.parser.ActionType;
import org.drools.decisiontable.parser.LhsBuilder;
import org.drools.decisiontable.parser.RhsBuilder;
import org.drools.decisiontable.parser.SourceBuilder;

/** Reads the rows under one {@code RuleTable} cell, which Drools has accepted, with the code that it makes of each cell. */
final class TableRows {
    /** Any type will do to have a builder make a test, which then stands in its brackets. */
    private static final String ANY_TYPE = "T";

    final List<Column> columns = new ArrayList<>();
    private final Sheet sheet;
    private final boolean escapesQuotes;
    private final Map<Integer, ActionType> types = new HashMap<>();

    TableRows(Sheet sheet, int head, int first, boolean escapesQuotes) {
        this.sheet = sheet;
        this.escapesQuotes = escapesQuotes;
        for (int index = first;
                head + 1 < sheet.rows().size()
                        && index < sheet.rows().get(head + 1).size();
                index++) {
            if (!textAt(head + 1, index).isEmpty()) {
                ActionType.addNewActionType(types, textAt(head + 1, index), index, head + 1);
                ActionType.Code code = Objects.requireNonNull(types.get(index)).getCode();
                int merged = sheet.at(head + Column.PATTERN_ROW, index).mergedFrom();
                columns.add(new Column(
                        head,
                        index,
                        code == ActionType.Code.CONDITION
                                ? Kind.CONDITION
                                : code == ActionType.Code.ACTION ? Kind.ACTION : Kind.OTHER,
                        merged < 0 ? index : merged,
                        textAt(head + Column.PATTERN_ROW, index),
                        textAt(head + Column.TEMPLATE_ROW, index),
                        textAt(head + Column.LABEL_ROW, index)));
            }
        }
    }

    private String textAt(int row, int column) {
        return sheet.at(row, column).text().trim();
    }

    /** The row counts from 0. */
    TableRow read(int row) {
        return new TableRow(
                sheet.name(),
                row + 1,
                columns.stream()
                        .filter(column -> !textAt(row, column.index()).isEmpty())
                        .map(column -> new TableRow.Entry(column, textAt(row, column.index()), codeOf(column, row)))
                        .toList());
    }

    private String codeOf(Column column, int row) {
        ActionType type = Objects.requireNonNull(types.get(column.index()));
        if (column.kind() == Kind.OTHER) {
            return type.getCode().name().toLowerCase(Locale.ROOT);
        }
        if (column.template().isEmpty()) {
            return column.pattern();
        }
        boolean inPattern = column.kind() == Kind.CONDITION && !column.pattern().isEmpty();
        SourceBuilder builder = column.kind() == Kind.ACTION
                ? new RhsBuilder(type.getCode(), row, column.index(), column.pattern())
                : new LhsBuilder(row, column.index(), inPattern ? ANY_TYPE : "");
        type.setSourceBuilder(builder);
        type.addTemplate(row, column.index(), column.template());
        type.addCellValue(row, column.index(), textAt(row, column.index()), escapesQuotes, true);
        String code = builder.getResult();
        return inPattern ? code.substring(ANY_TYPE.length() + 1, code.length() - 1) : code;
    }
}
