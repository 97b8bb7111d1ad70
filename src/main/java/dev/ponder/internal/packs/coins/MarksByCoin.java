package dev.ponder.internal.packs.coins;

import dev.ponder.coins.Coin;
import dev.ponder.coins.Genuine;
import dev.ponder.coins.GenuineMark;
import dev.ponder.coins.Heavy;
import dev.ponder.coins.Light;
import dev.ponder.coins.MarkSheet;
import dev.ponder.coins.Weight;
import dev.ponder.coins.WeightMark;
import dev.ponder.internal.drools.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The sheet of a run in which custom rules match, insert or delete marks. So it keeps nothing, and asks working memory. */
record MarksByCoin(NameList all, Session session) implements MarkSheet {
    @Override
    public List<GenuineMark> genuine(List<String> coins) {
        return lacking(coins, Genuine::new);
    }

    @Override
    public List<WeightMark> light(List<String> coins) {
        return lacking(coins, Light::new);
    }

    @Override
    public List<WeightMark> heavy(List<String> coins) {
        return lacking(coins, Heavy::new);
    }

    @Override
    public List<WeightMark> every(Weight weight) {
        return all.stream()
                .filter(this::isInPlay)
                .<WeightMark>map(weight == Weight.LIGHT ? Light::new : Heavy::new)
                .toList();
    }

    @Override
    public boolean takesTurns() {
        return true;
    }

    private <T> List<T> lacking(List<String> coins, Function<String, T> mark) {
        List<T> marks = new ArrayList<>();
        for (String coin : coins) {
            if (isInPlay(coin) && !session.has(new Genuine(coin)) && !session.has(mark.apply(coin))) {
                marks.add(mark.apply(coin));
            }
        }
        return marks;
    }

    @Override
    public List<String> allBut(List<String> coins) {
        return CoinBits.allBut(all, coins);
    }

    @Override
    public List<String> inBoth(List<?> some, List<?> others) {
        return some.stream().filter(others::contains).map(String.class::cast).toList();
    }

    @Override
    public List<String> notClearedBy(List<?> marks) {
        return new NameList(CoinBits.notClearedBy(all, marks).stream()
                .filter(this::isInPlay)
                .toList());
    }

    private boolean isInPlay(String coin) {
        return session.has(new Coin(coin));
    }
}
