package dev.ponder.coins;

import dev.ponder.engine.Fact;

/** A {@link Light} or a {@link Heavy}: if this coin is the false one, this is its weight. */
public sealed interface Suspicion extends Fact permits Light, Heavy {
    String coin();

    Weight weight();
}
