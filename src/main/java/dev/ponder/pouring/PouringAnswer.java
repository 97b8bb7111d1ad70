package dev.ponder.pouring;

import java.util.List;
import java.util.Optional;

/** Whether the goal can be met, and how. */
public sealed interface PouringAnswer {
    /** A plan with the fewest moves, or the least volume; no moves if the start meets the goal. */
    record Solved(List<PlannedMove> moves) implements PouringAnswer {
        public int length() {
            return moves.size();
        }

        /** Returns the liquid moved in all, by pour, tap and drain. */
        public long volume() {
            return moves.stream().mapToLong(PlannedMove::volume).sum();
        }
    }

    /** No plan exists. A search that was stopped never says this: it throws instead. */
    record Impossible(String reason) implements PouringAnswer {}

    /**
     * One move of a plan.
     *
     * @param rule the name of the rule that made it
     * @param amounts what each vessel holds after it
     * @param from the vessel that lost liquid, if exactly one did
     * @param to the vessel that gained liquid, if exactly one did
     */
    record PlannedMove(
            String rule, String text, List<Integer> amounts, long volume, Optional<String> from, Optional<String> to) {}
}
