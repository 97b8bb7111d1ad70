package dev.ponder.internal;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets one public package reach the core behind another's object, which no public signature may show. */
public final class Doors {
    private static volatile @Nullable Function<Object, Reasoner> opener;

    private Doors() {}

    public static void openWith(Function<Object, Reasoner> how) {
        opener = how;
    }

    public static Reasoner coreOf(Object ponder) {
        return Objects.requireNonNull(opener).apply(ponder);
    }
}
