package dev.ponder.pouring;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The goal of an amount in the named vessel or, if the name is null, in any. */
public record Measure(long amount, @Nullable String vessel) implements Wanted {
    /** Returns whether the amount counts when it is in this vessel. */
    public boolean allows(Vessel candidate) {
        return vessel == null || vessel.equals(candidate.name());
    }

    @Override
    public List<Long> needs() {
        return List.of(amount);
    }
}
