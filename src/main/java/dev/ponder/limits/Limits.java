package dev.ponder.limits;

import java.time.Duration;
import java.util.OptionalLong;

/** How much work one problem may take. Immutable: each {@code with} method returns a copy. */
public final class Limits {
    /** 5,000,000 states, 60 seconds, and a firing budget that grows with the problem. */
    public static final Limits DEFAULT = new Limits(5_000_000, OptionalLong.empty(), Duration.ofSeconds(60));

    private final long maxStates;
    private final OptionalLong maxFirings;

    private final Duration timeout;

    private Limits(long maxStates, OptionalLong maxFirings, Duration timeout) {
        this.maxStates = maxStates;
        this.maxFirings = maxFirings;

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
        return new Limits(states, maxFirings, timeout);
    }

    public Limits withMaxFirings(long firings) {
        requirePositive(firings > 0, "firing limit", firings);
        return new Limits(maxStates, OptionalLong.of(firings), timeout);
    }

    public Limits withTimeout(Duration time) {
        requirePositive(time.compareTo(Duration.ZERO) > 0, "timeout", time);
        return new Limits(maxStates, maxFirings, time);
    }

    private static void requirePositive(boolean positive, String name, Object value) {
        if (!positive) {
            throw new IllegalArgumentException("the " + name + " must be above zero, not " + value);
        }
    }
}
