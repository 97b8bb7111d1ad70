package dev.ponder.internal.packs.coins.notation;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the rows of a table that are no weighings, and refuses one that could change what the weighings mean. */
final class OtherRows {
    private static final Pattern LOT_HEADING = Pattern.compile("(?i)(lot|batch)\\b.{1,30}");
    private static final String COMMENT_OUT = ", and \"# \" in front of this line";

    private final LabColumns columns;
    private final Table table;
    private final CoinNames coins;

    /** For each lot and id, the places of the rows that have it and are not void. */
    private final Map<List<String>, TreeSet<Integer>> counting = new HashMap<>();

    private final List<List<String>> rows;

    OtherRows(LabColumns columns, CoinNames coins, List<List<String>> rows) {
        this.columns = columns;
        this.table = columns.table();
        this.coins = coins;
        this.rows = rows;
        for (int place = 0; place < rows.size(); place++) {
            if (table.hasResult(rows.get(place)) && !columns.isVoid(rows.get(place))) {
                counting.computeIfAbsent(keyOf(rows.get(place)), any -> new TreeSet<>())
                        .add(place);
            }
        }
    }

    private List<String> keyOf(List<String> cells) {
        String by = columns.uses().by();
        return List.of(
                by == null ? "" : table.cell(cells, by).toLowerCase(Locale.ROOT),
                Objects.requireNonNullElse(columns.id(cells), ""));
    }

    /** Returns whether the row at a place is to be passed over: a remark, or a void row that is spoilt or was done again. */
    boolean isOne(int place) {
        List<String> cells = rows.get(place);
        TreeSet<Integer> namesakes =
                columns.id(cells) == null ? new TreeSet<>() : counting.getOrDefault(keyOf(cells), new TreeSet<>());
        boolean remark = table.isRemark(cells, coins);
        boolean voided = columns.isVoid(cells);
        if (!remark && !voided) {
            return false;
        }
        String text = textOf(cells);
        boolean hasOwnId = columns.id(cells) != null
                && !LabColumns.VOID_WORD
                        .matcher(Objects.requireNonNull(columns.id(cells)))
                        .find();
        if ((voided || LabColumns.VOID_WORD.matcher(text).find())
                && (namesakes.lower(place) != null || (remark && !hasOwnId))) {
            throw voidsAnother(text);
        }
        if (remark && !voided && new Remarks(coins).readsAsWeighing(text)) {
            throw new BadInputException(Words.quote(text)
                    + " looks like a weighing, but is not in the table's columns; expected a cell each under "
                    + Words.and(table.columns()));
        }
        if (remark
                && columns.uses().by() == null
                && LOT_HEADING.matcher(text).matches()
                && IntStream.range(0, place).anyMatch(above -> table.hasResult(rows.get(above)))) {
            throw new BadInputException(Words.quote(text)
                    + " seems to begin another lot; expected each row's lot in a column, if so" + COMMENT_OUT);
        }
        return remark || !namesakes.isEmpty() || isSpoilt(cells);
    }

    private boolean isSpoilt(List<String> cells) {
        try {
            Row row = table.row(cells);
            List<String> left = coins.pan(row.left());
            List<String> right = coins.pan(row.right());
            return left.isEmpty()
                    || left.size() != right.size()
                    || Stream.concat(left.stream(), right.stream()).distinct().count() < 2L * left.size();
        } catch (BadInputException e) {
            return true;
        }
    }

    static String textOf(List<String> cells) {
        return String.join(" ", cells.stream().filter(cell -> !cell.isEmpty()).toList());
    }

    static BadInputException voidsAnother(String note) {
        return new BadInputException("the note " + Words.quote(note)
                + " may void another row; expected that row marked in a column" + COMMENT_OUT);
    }
}
