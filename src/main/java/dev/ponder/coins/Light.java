package dev.ponder.coins;

/** If this coin is the false one, it is light. */
public record Light(String coin) implements Suspicion {
    @Override
    public Weight weight() {
        return Weight.LIGHT;
    }
}
