package dev.ponder.app.sheets;

import java.io.Closeable;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a table, from its header on, read as they are asked for. */
interface Rows extends Closeable {
    /** The header is among so many rows at the top. */
    int TOP = 30;

    /** Returns null at the end. */
    @Nullable
    SheetRow next();

    /** Returns what stands before a cell's name in a message, such as {@code loans.xlsx, March!}. */
    String prefix();

    /** Returns whether a point in its text is sure to be a decimal one, as in a file that has commas between its cells. */
    boolean hasDecimalPoints();

    /** Returns the first of the rows that score most, or -1 if none scores. */
    static int headerAmong(List<SheetRow> top, ToIntFunction<SheetRow> score) {
        return IntStream.range(0, top.size())
                .filter(i -> score.applyAsInt(top.get(i)) > 0)
                .reduce((best, other) ->
                        score.applyAsInt(top.get(other)) > score.applyAsInt(top.get(best)) ? other : best)
                .orElse(-1);
    }
}
