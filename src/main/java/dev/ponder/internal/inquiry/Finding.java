package dev.ponder.internal.inquiry;

import dev.ponder.internal.run.Derivation;
import java.util.List;

/**
 * What one run shows of something that is asked about.
 *
 * @param headline says whether it is there
 * @param steps that show it to be there
 */
record Finding(boolean there, String headline, List<Derivation> steps, List<Miss> misses) {
    /** Returns whether the same test still fails, on the part of the problem that a lead points at. */
    boolean has(Miss.Obstacle obstacle, Miss.Lead lead) {
        return Miss.leavesOf(misses).stream()
                .anyMatch(other -> other.identity().equals(obstacle.identity())
                        && other.leads().stream()
                                .anyMatch(each -> each.pointer().equals(lead.pointer())));
    }

    double cost() {
        return there ? 0 : misses.stream().mapToDouble(Miss::cost).min().orElse(Double.MAX_VALUE);
    }
}
