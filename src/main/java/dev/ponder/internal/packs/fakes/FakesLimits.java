package dev.ponder.internal.packs.fakes;

import dev.ponder.internal.limits.SizeLimit;

/** The fixed limits on a problem's size, beside those of any coin problem. They go by the candidates before any weighing. */
public final class FakesLimits {
    private static final SizeLimit LIES = new SizeLimit("the number of lies", 5);
    private static final SizeLimit CANDIDATES = new SizeLimit("the number of candidates", 250_000);
    private static final SizeLimit WITH_LIES = new SizeLimit("with a lying scale, the number of candidates", 25_000);
    private static final SizeLimit PAIRS = new SizeLimit("candidates times weighings", 10_000_000);
    private static final SizeLimit NAMES = new SizeLimit("candidates times false coins", 2_000_000);

    private FakesLimits() {}

    /** Returns how many candidates there are, if that is within the limits. */
    public static long check(int suspects, int min, int max, int weights, int lies, int weighings) {
        LIES.check(lies);
        double candidates = 0;
        for (int count = min; count <= Math.min(max, suspects) && candidates < Long.MAX_VALUE; count++) {
            double sets = 1;
            for (int taken = 0; taken < Math.min(count, suspects - count) && sets < Long.MAX_VALUE; taken++) {
                sets = sets * (suspects - taken) / (taken + 1);
            }
            candidates += sets * (count == 0 ? 1 : weights);
        }
        // Past this a double is no longer exact, and the message leaves the number out.
        long all = candidates > 1e14 ? Long.MAX_VALUE : Math.round(candidates);
        (lies == 0 ? CANDIDATES : WITH_LIES).check(all);
        PAIRS.check(all * weighings);
        NAMES.check(all * Math.min(max, suspects));
        return all;
    }
}
