package dev.ponder.internal.packs.pouring;

import dev.ponder.internal.limits.SizeLimit;

/** The fixed limits on a pouring problem's size. */
public final class PouringLimits {
    public static final SizeLimit VESSELS = new SizeLimit("the number of vessels", 16);
    public static final SizeLimit CAPACITY = new SizeLimit("a vessel's capacity", 1_000_000_000);
    public static final SizeLimit MEASURE = new SizeLimit("the amount to measure", 1_000_000_000_000_000_000L);

    private PouringLimits() {}
}
