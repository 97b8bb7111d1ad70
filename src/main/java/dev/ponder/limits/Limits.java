package dev.ponder.limits;

import java.time.Duration;
import java.util.OptionalLong;

/** How much work one problem may take. Immutable: each {@code with} method returns a copy. */
public final class Limits {
    /** 5,000,000 states, 60 seconds, and a firing budget that grows with the problem. */
    public static final Limits DEFAULT = new Limits(5_000_000, OptionalLong.empty(), true, Duration.ofSeconds(60));

    private final long maxStates;
    private final OptionalLong maxFirings;
    private final boolean growing;
    private final Duration timeout;

    private Limits(long maxStates, OptionalLong maxFirings, boolean growing, Duration timeout) {
        this.maxStates = maxStates;
        this.maxFirings = maxFirings;
        this.growing = growing;
        this.timeout = timeout;
    }

    /** Returns how many distinct states a search may meet, the start included. */
    public long maxStates() {
        return maxStates;
    }

    /** Returns how many rule firings are allowed, or nothing when the budget grows with the problem. */
    public OptionalLong maxFirings() {
        return maxFirings;
    }

    /** Returns how long the reasoning may take. Compiling the rules does not count. */
    public Duration timeout() {
        return timeout;
    }

    public Limits withMaxStates(long states) {
        requirePositive(states > 0, "state limit", states);
        return new Limits(states, maxFirings, growing, timeout);
    }

    public Limits withMaxFirings(long firings) {
        requirePositive(firings > 0, "firing limit", firings);
        return new Limits(maxStates, OptionalLong.of(firings), false, timeout);
    }

    /** Internal. Like {@link #withMaxFirings}, but a budget that grows with the problem still holds where it is less. */
    public Limits withFiringsCapped(long firings) {
        return new Limits(maxStates, withMaxFirings(firings).maxFirings, growing, timeout);
    }

    /** Internal. Returns whether the firing budget that grows with the problem holds. */
    public boolean hasGrowingBudget() {
        return growing;
    }

    public Limits withTimeout(Duration time) {
        requirePositive(time.compareTo(Duration.ZERO) > 0, "timeout", time);
        return new Limits(maxStates, maxFirings, growing, time);
    }

    private static void requirePositive(boolean positive, String name, Object value) {
        if (!positive) {
            throw new IllegalArgumentException("the " + name + " must be above zero, not " + value);
        }
    }
}
