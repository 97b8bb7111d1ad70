package dev.ponder.coins;

import dev.ponder.engine.Fact;

/** Given: there is a coin of this name. */
public record Coin(String name) implements Fact {
    @Override
    public Object asValue() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
