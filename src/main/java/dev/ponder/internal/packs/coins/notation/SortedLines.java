package dev.ponder.internal.packs.coins.notation;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts the lines of an input into lists of coins, a table's header and rows, and typed lines. */
final class SortedLines {
    private static final Pattern TYPED_HEADER = Pattern.compile("(?i)left\\s++right(\\s++result)?\\s*+(#.*)?");

    /** What a spreadsheet saves for a formula that failed. It begins like a comment, but its row is a weighing. */
    private static final Pattern ERROR_CELL = Pattern.compile("\\s*+#(N/A|[A-Z]++(/0)?[!?])\\s*[,;\\t|]");

    private final Lines input;
    private final boolean withResults;
    private final boolean inLots;
    final List<Written> typed = new ArrayList<>();
    final List<Written> rows = new ArrayList<>();

    /** By the name of their lot, which is empty for the list of the whole input. */
    final Map<String, Listed> lists = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    @Nullable
    Table table;

    long headerAt;
    private long size;

    record Listed(long line, List<String> coins) {}

    /** Not even a comment can be told until the coins are known, and they may be named on a later line. */
    record Written(long line, String text) {}

    SortedLines(Lines input, boolean withResults, boolean inLots) {
        this.inLots = inLots;
        this.withResults = withResults;
        this.input = input;
        for (Lines.Line line = next(); line != null; line = next()) {
            long number = line.number();
            String text = TypedText.plain(line.text());
            if (input.at(number, () -> isCoinsLine(number, text))) {
                continue;
            }
            if (table == null) {
                input.doAt(number, () -> sortLine(number, text));
            } else {
                sortRow(number, text, table);
            }
        }
    }

    private Lines.@Nullable Line next() {
        Lines.Line line = input.next();
        if (line != null) {
            size += line.size() + 1;
            input.doAt(line.number(), () -> Lines.checkSize(size - 1));
        }
        return line;
    }

    private boolean isCoinsLine(long number, String text) {
        Optional<Map.Entry<String, List<String>>> list = CoinsLine.read(text)
                .map(coins -> Map.entry("", coins))
                .or(() -> inLots ? CoinsLine.readOfALot(text) : Optional.empty());
        Listed earlier = list.map(lot -> lists.putIfAbsent(lot.getKey(), new Listed(number, lot.getValue())))
                .orElse(null);
        if (earlier != null) {
            throw new BadInputException(
                    "the coins were already named on line " + earlier.line() + "; expected one such line");
        }
        return list.isPresent();
    }

    private void sortLine(long number, String text) {
        Table wrapped = Table.headedBy(text + '"', withResults)
                .filter(layout -> layout.isOpen(text))
                .orElse(null);
        table = Table.headedBy(wrapped == null ? text : withItsRest(text, wrapped), withResults)
                .orElse(null);
        headerAt = number;
        String words = Cells.only(text);
        if (table == null && !words.isEmpty() && !TYPED_HEADER.matcher(words).matches()) {
            typed.add(new Written(number, text));
        }
    }

    private void sortRow(long number, String text, Table layout) {
        // A quoted cell may have line breaks in it, but a comment may have a lone quote.
        String row = beginsWithHash(text) ? text : withItsRest(text, layout);
        if (layout.cells(row).filter(layout::holdsNoWeighing).isEmpty()) {
            rows.add(new Written(number, row));
        }
    }

    private String withItsRest(String first, Table layout) {
        StringBuilder row = new StringBuilder(first);
        for (Lines.Line line = layout.isOpen(first) ? next() : null; line != null; ) {
            String more = TypedText.plain(line.text());
            row.append('\n').append(more);
            line = layout.isOpen("\" " + more) ? next() : null;
        }
        return row.toString();
    }

    static boolean beginsWithHash(String text) {
        return text.stripLeading().startsWith("#") && !ERROR_CELL.matcher(text).lookingAt();
    }
}
