package dev.ponder.internal.packs.coins;

import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The coins on the left pan, and then those on the right. */
public final class BothPans extends AbstractList<String> {
    final List<String> left;
    final List<String> right;

    public BothPans(List<String> left, List<String> right) {
        this.left = left;
        this.right = right;
    }

    @Override
    public String get(int position) {
        return position < left.size() ? left.get(position) : right.get(position - left.size());
    }

    @Override
    public int size() {
        return left.size() + right.size();
    }

    @Override
    public boolean contains(@Nullable Object coin) {
        return left.contains(coin) || right.contains(coin);
    }
}
