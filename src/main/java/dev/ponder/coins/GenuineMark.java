package dev.ponder.coins;

import dev.ponder.engine.Fact;
import java.util.List;

/** Bookkeeping: a {@link Genuine} or a {@link GenuineCoins}. */
public sealed interface GenuineMark extends Fact permits Genuine, GenuineCoins {
    List<String> coins();
}
