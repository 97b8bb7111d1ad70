package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Fake;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** One way for a case's false coins to lie in a weighing: so many of each pile on each pan, and the rest off the scale. */
public final class Way {
    private final Fake weight;
    private final List<Pile> piles;
    private final int onLeft;
    private final int onRight;

    Way(Fake weight, List<Pile> piles, int onLeft, int onRight) {
        this.weight = weight;
        this.piles = piles;
        this.onLeft = onLeft;
        this.onRight = onRight;
    }

    public Fake weight() {
        return weight;
    }

    public int onLeft() {
        return onLeft;
    }

    public int onRight() {
        return onRight;
    }

    List<Pile> piles() {
        return piles;
    }

    Way with(Fake known) {
        return new Way(known, piles, onLeft, onRight);
    }

    Way plus(Way other) {
        return new Way(
                weight,
                Stream.concat(piles.stream(), other.piles.stream()).toList(),
                onLeft + other.onLeft,
                onRight + other.onRight);
    }

    boolean allows(Fake known) {
        return weight == Fake.EITHER || weight == known;
    }

    boolean canDoWithout(CoinSet genuine) {
        return piles.stream().allMatch(pile -> pile.coins().without(genuine).size() >= pile.min());
    }

    @Override
    public String toString() {
        return onLeft + " on the left and " + onRight + " on the right, " + Words.label(weight);
    }
}
