package dev.ponder.internal.packs.coins;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable list of coins' names that answers DRL's {@code contains} and {@code memberOf} in constant time. */
public final class NameList extends AbstractList<String> implements RandomAccess {
    private final String[] inOrder;

    /** For a pan: the list of all the coins, whose index it shares, and which of those it has. */
    private final @Nullable NameList whole;

    private final BitSet members = new BitSet(0);

    /** Made when first needed, as a list that is only read out of a saved decision seldom needs it. */
    private volatile @Nullable Map<String, Integer> index;

    public NameList(List<String> names) {
        this(List.copyOf(names).toArray(new String[0]), null);
    }

    private NameList(String[] names, @Nullable NameList whole) {
        this.inOrder = names;
        this.whole = whole;
    }

    public static NameList of(List<String> names) {
        return names instanceof NameList already ? already : new NameList(names);
    }

    /** Returns the names at some places, as a list that shares this one's strings and index. */
    public NameList at(int[] places) {
        String[] names = new String[places.length];
        Arrays.setAll(names, i -> inOrder[places[i]]);
        NameList some = new NameList(names, this);
        for (int place : places) {
            some.members.set(place);
        }
        return some;
    }

    @Override
    public String get(int position) {
        return inOrder[position];
    }

    @Override
    public int size() {
        return inOrder.length;
    }

    @Override
    public int indexOf(@Nullable Object name) {
        Map<String, Integer> positions = index;
        if (positions == null) {
            positions = new HashMap<>();
            for (int position = 0; position < inOrder.length; position++) {
                positions.putIfAbsent(inOrder[position], position);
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

    /** Returns which of a list's names it has, if it was made by that very list's {@link #at}. */
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    BitSet placesIn(NameList all) {
        return whole == all ? members : null;
    }
}
