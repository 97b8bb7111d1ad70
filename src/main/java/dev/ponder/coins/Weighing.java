package dev.ponder.coins;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ponder.engine.Fact;
import dev.ponder.internal.packs.coins.BothPans;
import dev.ponder.internal.packs.coins.NameList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Given: what was on each pan, and what the scale showed.
 *
 * @param number its position in the problem, from 1
 * @param id what the lab calls it, if anything
 * @param notes whatever else was recorded. Their names are looked up in any letter case
 */
public record Weighing(
        int number,
        List<String> left,
        List<String> right,
        Result result,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        String id,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> notes)
        implements Fact {
    public Weighing {
        left = NameList.of(left);
        right = NameList.of(right);
        Objects.requireNonNull(result, "result");
        if (notes.isEmpty()) {
            notes = Map.of();
        } else {
            SortedMap<String, String> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            inAnyCase.putAll(notes);
            notes = Collections.unmodifiableSortedMap(inAnyCase);
        }
    }

    public Weighing(int number, List<String> left, List<String> right, Result result) {
        this(number, left, right, result, null, Map.of());
    }

    /** Returns what a proof calls it: its id, or else its number. */
    public String label() {
        return id == null ? String.valueOf(number) : id;
    }

    public boolean isBalanced() {
        return result == Result.BALANCED;
    }

    public boolean isTilted() {
        return result != Result.BALANCED;
    }

    /** Returns what these pans would show, were just these coins false and of this weight. */
    public Result resultIfFalse(Collection<String> coins, Weight weight) {
        long excess = coins.stream().filter(left::contains).count()
                - coins.stream().filter(right::contains).count();
        return excess == 0
                ? Result.BALANCED
                : (excess > 0) == (weight == Weight.HEAVY) ? Result.LEFT_HEAVY : Result.RIGHT_HEAVY;
    }

    /** Returns the coins on both pans. */
    public List<String> onScale() {
        return new BothPans(left, right);
    }

    /** Returns the coins in the pan that sank; none if the scale balanced. */
    public List<String> lowPan() {
        return isBalanced() ? List.of() : result == Result.LEFT_HEAVY ? left : right;
    }

    /** Returns the coins in the pan that rose; none if the scale balanced. */
    public List<String> highPan() {
        return isBalanced() ? List.of() : result == Result.LEFT_HEAVY ? right : left;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Weighing that
                && number == that.number
                && result == that.result
                && left.equals(that.left)
                && right.equals(that.right)
                && Objects.equals(id, that.id)
                && notes.equals(that.notes);
    }

    /** Working memory hashes every fact, and the pans can hold 100,000 names. */
    @Override
    public int hashCode() {
        return number;
    }
}
