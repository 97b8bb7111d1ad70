package dev.ponder.coins;

import dev.ponder.engine.Fact;
import java.util.List;

/** Bookkeeping: a {@link Suspicion}, a {@link LightCoins} or a {@link HeavyCoins}. */
public sealed interface WeightMark extends Fact permits Suspicion, LightCoins, HeavyCoins {
    List<String> coins();

    Weight weight();
}
