package dev.ponder.internal.packs.coins;

import dev.ponder.internal.limits.SizeLimit;

/** The fixed limits on a coin problem's size. */
public final class CoinLimits {
    public static final SizeLimit COINS = new SizeLimit("the number of coins", 100_000);
    public static final SizeLimit SCHEME_COINS = new SizeLimit("the number of coins in a scheme", 1_092);
    public static final SizeLimit SCHEME_SERIES =
            new SizeLimit("the number of series of results that a scheme must be tried on", 10_000);
    private static final SizeLimit WEIGHINGS = new SizeLimit("the number of weighings", 10_000);
    private static final SizeLimit PAIRS = new SizeLimit("coins times weighings", 5_000_000);

    private CoinLimits() {}

    public static void checkWeighings(long coins, long weighings) {
        COINS.check(coins);
        WEIGHINGS.check(weighings);
        PAIRS.check(coins * weighings);
    }
}
