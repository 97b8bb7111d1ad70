package dev.ponder.coins;

import dev.ponder.internal.packs.coins.CoinBits;
import java.util.List;

/** If one of these coins is the false one, it is heavy. */
public record HeavyCoins(List<String> coins) implements WeightMark {
    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    public boolean coversAnyOf(List<String> others) {
        return CoinBits.overlap(others, coins);
    }
}
