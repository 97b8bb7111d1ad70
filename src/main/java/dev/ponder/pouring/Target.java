package dev.ponder.pouring;

import java.util.List;

/** The goal of exactly these amounts. */
public record Target(Amounts amounts) implements Wanted {
    @Override
    public List<Long> needs() {
        return amounts.list().stream().map(Long::valueOf).toList();
    }
}
