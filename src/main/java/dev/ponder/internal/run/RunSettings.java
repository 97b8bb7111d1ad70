package dev.ponder.internal.run;

import dev.ponder.decision.RuleSetRef;
import dev.ponder.internal.model.PackSpec;

/**
 * How much care a rule set's runs take. The proofs are the same either way.
 *
 * @param watchdog whether the rules run on a thread that the caller can walk away from
 * @param copiesEveryMatch whether a match is copied before its consequence can change it, or only once that concludes something,
 *     which most moves of a search never do
 * @param firingsAClockReading reading the clock costs a good part of a quick firing
 * @param firingsBeforeDisposal a session that fired fewer is used again. A long run leaves its tables large
 * @param shortcuts whether arguments hold that rest on there being no other rule
 * @param deduces whether it is a deduction pack, whose facts may hold each other and whose totals may be cited many times
 */
record RunSettings(
        boolean watchdog,
        boolean copiesEveryMatch,
        int firingsAClockReading,
        int firingsBeforeDisposal,
        boolean shortcuts,
        boolean deduces) {
    /** The shipped rules all return, change no fact and leave nothing behind. Of any others, nothing is known. */
    static RunSettings of(RuleSetRef rules, PackSpec pack) {
        return rules.isShipped()
                ? new RunSettings(false, false, 32, 2000, true, false)
                : new RunSettings(true, true, 1, 0, false, pack.folders().contains(PackSpec.DEDUCTION));
    }
}
