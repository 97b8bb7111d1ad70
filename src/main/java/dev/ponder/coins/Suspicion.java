package dev.ponder.coins;

import java.util.Collections;
import java.util.List;

/** A {@link Light} or a {@link Heavy}: if this coin is the false one, this is its weight. */
public sealed interface Suspicion extends WeightMark permits Light, Heavy {
    String coin();

    @Override
    Weight weight();

    @Override
    default List<String> coins() {
        return Collections.singletonList(coin());
    }
}
