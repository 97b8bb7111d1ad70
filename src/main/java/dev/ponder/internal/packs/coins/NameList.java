package dev.ponder.internal.packs.coins;

import java.util.AbstractList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable list of coins' names that answers DRL's {@code contains} and {@code memberOf} in constant time. */
public final class NameList extends AbstractList<String> implements RandomAccess {
    private final List<String> inOrder;

    /** For a pan: the list of all the coins, whose index it shares, and which of those it has. */
    private final @Nullable NameList whole;

    private final BitSet members = new BitSet(0);

    /** Made when first needed, as a list that is only read out of a saved decision seldom needs it. */
    private volatile @Nullable Map<String, Integer> index;

    public NameList(List<String> names) {
        this(names, null);
    }

    private NameList(List<String> names, @Nullable NameList whole) {
        this.inOrder = List.copyOf(names);
        this.whole = whole;
    }

    public static NameList of(List<String> names) {
        return names instanceof NameList already ? already : new NameList(names);
    }

    /** Returns some of these names, at the cost of a bit for each coin. All must be among them. */
    public NameList some(List<String> names) {
        NameList some = new NameList(names, this);
        for (String name : names) {
            some.members.set(indexOf(name));
        }
        return some;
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
    public int indexOf(@Nullable Object name) {
        Map<String, Integer> positions = index;
        if (positions == null) {
            positions = new HashMap<>();
            for (int position = 0; position < inOrder.size(); position++) {
                positions.putIfAbsent(inOrder.get(position), position);
            }
            index = positions;
        }
        return positions.getOrDefault(name, -1);
    }

    @Override
    public boolean contains(@Nullable Object name) {
        int position = (whole == null ? this : whole).indexOf(name);
        return position >= 0 && (whole == null || members.get(position));
    }
}
