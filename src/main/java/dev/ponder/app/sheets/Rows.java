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

    /** Returns the first row that names half of what the best does, or -1 if none names anything. */
    static int headerAmong(List<SheetRow> top, ToIntFunction<SheetRow> score) {
        int best = top.stream().mapToInt(score).max().orElse(0);
        return IntStream.range(0, top.size())
                .filter(i -> rivals(score.applyAsInt(top.get(i)), best))
                .findFirst()
                .orElse(-1);
    }

    /** One name may be a title. */
    static boolean rivals(int score, int best) {
        return score > 0 && (score >= best || (score > 1 && 2 * score >= best));
    }
}
