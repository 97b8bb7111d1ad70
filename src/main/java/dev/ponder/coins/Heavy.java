package dev.ponder.coins;

/** If this coin is the false one, it is heavy. */
public record Heavy(String coin) implements Suspicion {
    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }
}
