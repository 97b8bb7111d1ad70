package dev.ponder.coins;

import java.util.List;

/** If one of these coins is the false one, it is light. */
public record LightCoins(List<String> coins) implements WeightMark {
    @Override
    public Weight weight() {
        return Weight.LIGHT;
    }
}
