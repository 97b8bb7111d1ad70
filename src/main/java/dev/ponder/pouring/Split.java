package dev.ponder.pouring;

import java.util.List;

/** The goal of the starting total in equal parts, one to a vessel, with the other vessels empty. */
public record Split(int parts, long total) implements Wanted {
    /** Returns whether the parts are whole numbers. */
    public boolean isWhole() {
        return total % parts == 0;
    }

    /** Returns the size of one part, rounded down. */
    public long share() {
        return total / parts;
    }

    @Override
    public List<Long> needs() {
        return isWhole() ? List.of(share()) : List.of();
    }
}
