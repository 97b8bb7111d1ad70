package dev.ponder.internal.packs.coins;

import dev.ponder.coins.GenuineCoins;
import dev.ponder.coins.GenuineMark;
import dev.ponder.coins.HeavyCoins;
import dev.ponder.coins.LightCoins;
import dev.ponder.coins.MarkSheet;
import dev.ponder.coins.Weight;
import dev.ponder.coins.WeightMark;
import java.util.BitSet;
import java.util.List;

/** The sheet of a run in which only the shipped rules mark coins. They insert all that it gives them, and delete nothing. */
final class MarksInSets implements MarkSheet {
    private final NameList all;
    private final boolean takesTurns;
    private final BitSet genuine = new BitSet();
    private final BitSet light = new BitSet();
    private final BitSet heavy = new BitSet();

    MarksInSets(List<String> coins, boolean takesTurns) {
        this.takesTurns = takesTurns;
        this.all = NameList.of(coins);
    }

    @Override
    public List<GenuineMark> genuine(List<String> coins) {
        List<String> added = add(coins, genuine);
        return added.isEmpty() ? List.of() : List.of(new GenuineCoins(added));
    }

    @Override
    public List<WeightMark> light(List<String> coins) {
        List<String> added = add(coins, light);
        return added.isEmpty() ? List.of() : List.of(new LightCoins(added));
    }

    @Override
    public List<WeightMark> heavy(List<String> coins) {
        List<String> added = add(coins, heavy);
        return added.isEmpty() ? List.of() : List.of(new HeavyCoins(added));
    }

    @Override
    public List<WeightMark> every(Weight weight) {
        return weight == Weight.LIGHT ? light(all) : heavy(all);
    }

    @Override
    public boolean takesTurns() {
        return takesTurns;
    }

    private List<String> add(List<String> coins, BitSet marked) {
        BitSet added = placesOf(coins);
        added.andNot(genuine);
        added.andNot(marked);
        marked.or(added);
        return new CoinBits(all, added);
    }

    @Override
    public List<String> allBut(List<String> coins) {
        return CoinBits.allBut(all, coins);
    }

    @Override
    public List<String> inBoth(List<?> some, List<?> others) {
        BitSet both = placesOf(some);
        both.and(placesOf(others));
        return new CoinBits(all, both);
    }

    @Override
    public List<String> notClearedBy(List<?> marks) {
        return CoinBits.notClearedBy(all, marks);
    }

    private BitSet placesOf(List<?> coins) {
        BitSet places = new BitSet();
        CoinBits.addPlaces(coins, all, places);
        return places;
    }
}
