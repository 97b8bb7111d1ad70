package dev.ponder.pouring;

import dev.ponder.engine.Fact;

/**
 * Given: there is this vessel. What it holds is in {@link Amounts}.
 *
 * @param position its place in the problem's list, from 0
 */
public record Vessel(int position, String name, int capacity) implements Fact {
    @Override
    public Object asValue() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
