package dev.ponder.coins;

import dev.ponder.engine.Fact;
import dev.ponder.internal.packs.coins.NameList;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/**
 * Given: what was on each pan, and what the scale showed.
 *
 * @param number its position in the problem, from 1
 */
public record Weighing(int number, List<String> left, List<String> right, Result result) implements Fact {
    public Weighing {
        left = new NameList(left);
        right = new NameList(right);
        Objects.requireNonNull(result, "result");
    }

    public boolean isBalanced() {
        return result == Result.BALANCED;
    }

    public boolean isTilted() {
        return result != Result.BALANCED;
    }

    /** Returns the coins on both pans. */
    public List<String> onScale() {
        return new AbstractList<>() {
            @Override
            public String get(int position) {
                return position < left.size() ? left.get(position) : right.get(position - left.size());
            }

            @Override
            public int size() {
                return left.size() + right.size();
            }

            @Override
            public boolean contains(Object coin) {
                return left.contains(coin) || right.contains(coin);
            }
        };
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
                && right.equals(that.right);
    }

    /** Working memory hashes every fact, and the pans can hold 100,000 names. */
    @Override
    public int hashCode() {
        return number;
    }
}
