package dev.ponder.internal.packs.coins.notation;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a table's further columns. Where one plainly voids rows or splits lots, and nothing sees to it, the answer could be wrong, so it asks. */
record LabColumns(Table table, ColumnUses uses) {
    private static final String VOIDS =
            "void(ed)?|invalid|not[ _-]?valid|cancell?ed|discard(ed)?|ignored?|excluded?|deleted|skip(ped)?|superseded|rejected|scrapped|do not use";
    static final Pattern VOID_WORD = Pattern.compile("(?i)\\b(" + VOIDS + ")\\b");
    private static final Pattern OF_ANOTHER_ROW =
            Pattern.compile("(?i)\\d|\\b(above|below|previous|last|next|earlier)\\b");
    private static final Pattern VOIDS_IF_MARKED = Pattern.compile("(is[ _]?)?(" + VOIDS + ")\\??");
    private static final Pattern VOIDS_IF_NO =
            Pattern.compile("(is[ _]?)?(valid|used?|included?|counts?|keep|active)\\??");
    private static final Pattern NO = Pattern.compile("(?i)no?|false|0");

    private static final String NUMBER = "[ _.-]*+(no\\.?|nr\\.?|number|id|code|name|#)?";
    private static final Pattern LOT = Pattern.compile("(lot|batch)" + NUMBER);

    /** These are as often a running number, so they split lots only if a value repeats. */
    private static final Pattern GROUP =
            Pattern.compile("(set|group|tray|bag|box|job|order|sample|problem|puzzle)" + NUMBER);

    private @Nullable String idColumn() {
        return uses.id() != null ? uses.id() : uses.notes().noneMatch("id"::equals) ? "id" : null;
    }

    @Nullable
    String id(List<String> cells) {
        String column = idColumn();
        return column == null ? null : StringUtils.stripToNull(table.cell(cells, column));
    }

    Map<String, String> notes(List<String> cells) {
        Map<String, String> notes = new LinkedHashMap<>();
        for (String column : table.others()) {
            if (!table.cell(cells, column).isEmpty()
                    && (!column.equals(idColumn()) || uses.notes().anyMatch(column::equals))) {
                notes.put(column, table.cell(cells, column));
            }
        }
        return notes;
    }

    /** Returns the name of a row's lot, which is empty if the rows are not split. */
    String lot(List<String> cells) {
        String column = uses.by();
        if (column != null && table.cell(cells, column).isEmpty()) {
            throw new BadInputException(
                    "this row has nothing under " + quote(column) + "; expected its lot, in every row");
        }
        return column == null ? "" : table.cell(cells, column);
    }

    boolean isVoid(List<String> cells) {
        return uses.voidings().stream()
                .anyMatch(each -> table.cell(cells, each.note()).equalsIgnoreCase(each.text()));
    }

    /** Returns the error for a row that looks void, if some rule reads that column and may yet set it aside. Otherwise it throws that. */
    Optional<BadInputException> doubt(List<String> cells) {
        Optional<BadInputException> doubt = Optional.empty();
        for (String column : table.others()) {
            String cell = table.cell(cells, column);
            boolean voids = VOID_WORD.matcher(cell).find()
                    || (!cell.matches("-?")
                            && (NO.matcher(cell).matches() ? VOIDS_IF_NO : VOIDS_IF_MARKED)
                                    .matcher(column)
                                    .matches());
            if (voids && !isVoid(cells) && !uses.ignored().contains(column)) {
                String found = "this row has " + quote(cell) + " under " + quote(column);
                String keep = uses.offered()
                        ? "--ignore " + Words.forShell(column) + " to use them"
                        : "that column deleted to use them";
                doubt = Optional.of(new BadInputException(
                        OF_ANOTHER_ROW.matcher(cell).find()
                                        && VOID_WORD.matcher(cell).find()
                                ? found
                                        + ", which may void it or another; expected the void rows marked in a column of their own, or "
                                        + keep
                                : found + ", so it may not be meant to count, and no rule sets it aside; expected "
                                        + (uses.offered()
                                                ? "--void " + Words.forShell(column + "=" + cell)
                                                        + " to set such rows aside"
                                                : "such rows deleted")
                                        + ", or " + keep));
                if (!uses.readByRules().test(column)) {
                    throw doubt.get();
                }
            }
        }
        return doubt;
    }

    void refuseUnexplainedLots(List<List<String>> rows) {
        for (String column : uses.by() == null ? table.others() : List.<String>of()) {
            List<String> cells = rows.stream()
                    .map(row -> table.cell(row, column))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            Set<String> lots = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            lots.addAll(cells);
            boolean splits =
                    LOT.matcher(column).matches() || (GROUP.matcher(column).matches() && lots.size() < cells.size());
            if (splits && lots.size() > 1 && !uses.ignored().contains(column) && !column.equals(uses.id())) {
                throw new BadInputException("the column " + quote(column) + " has "
                        + Words.and(lots.stream().map(Words::quote).toList())
                        + ", so these may be several problems; expected "
                        + (uses.offered()
                                ? "--by " + Words.forShell(column) + " to decide each by itself, or --ignore "
                                        + Words.forShell(column)
                                : "one at a time, or that column deleted")
                        + " to take them as one");
            }
        }
    }
}
