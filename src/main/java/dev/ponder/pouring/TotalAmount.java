package dev.ponder.pouring;

import java.util.List;

/** The goal of an amount that the vessels hold between them. */
public record TotalAmount(long amount) implements Wanted {
    @Override
    public List<Long> needs() {
        return List.of();
    }
}
