package dev.ponder.internal.packs.coins;

import java.util.AbstractList;
import java.util.HashSet;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable list of coins' names that answers DRL's {@code contains} and {@code memberOf} in constant time. */
public final class NameList extends AbstractList<String> implements RandomAccess {
    private final List<String> inOrder;
    private final Set<String> index;

    public NameList(List<String> names) {
        this.inOrder = List.copyOf(names);
        this.index = new HashSet<>(inOrder);
    }

    @Override
    public String get(int position) {
        return inOrder.get(position);
    }

    @Override
    public int size() {
        return inOrder.size();
    }

    @Override
    public boolean contains(@Nullable Object name) {
        return index.contains(name);
    }
}
