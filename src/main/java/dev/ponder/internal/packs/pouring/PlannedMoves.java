package dev.ponder.internal.packs.pouring;

import dev.ponder.decision.RuleRef;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.run.Derivation;
import dev.ponder.pouring.Amounts;
import dev.ponder.pouring.PouringAnswer.PlannedMove;
import dev.ponder.pouring.Vessel;
import dev.ponder.search.Move;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;

/** A plan's moves, which are put into words when one is first read. Often only their number is wanted. */
final class PlannedMoves extends AbstractList<PlannedMove> implements RandomAccess {
    private final List<Vessel> vessels;
    private final int size;
    private List<Derivation> steps;
    private List<PlannedMove> described = List.of();

    PlannedMoves(List<Derivation> steps, List<Vessel> vessels) {
        steps.forEach(PlannedMoves::requireAmounts);
        this.steps = steps;
        this.vessels = vessels;
        this.size = steps.size();
    }

    private static void requireAmounts(Derivation step) {
        Move move = (Move) step.fact();
        if (!(move.before() instanceof Amounts && move.after() instanceof Amounts)) {
            throw new RuleFailureException(
                    ruleOf(step).place() + ": this rule's move is between values of other types; expected Amounts");
        }
    }

    @Override
    public synchronized PlannedMove get(int index) {
        if (!steps.isEmpty()) {
            described = steps.stream().map(this::describe).toList();
            // They would keep the compiled rules in memory.
            steps = List.of();
        }
        return described.get(index);
    }

    @Override
    public int size() {
        return size;
    }

    /** Works from the amounts alone, so that a user's move is described as fully as ours. */
    private PlannedMove describe(Derivation step) {
        Move move = (Move) step.fact();
        Amounts before = (Amounts) move.before();
        Amounts after = (Amounts) move.after();
        List<String> losers = new ArrayList<>();
        List<String> gainers = new ArrayList<>();
        for (Vessel vessel : vessels) {
            int change = after.of(vessel) - before.of(vessel);
            if (change != 0) {
                (change < 0 ? losers : gainers).add(vessel.name());
            }
        }
        return new PlannedMove(
                ruleOf(step).name(),
                step.sentence(),
                after.list(),
                before.volumeTo(after),
                only(losers),
                only(gainers));
    }

    private static RuleRef ruleOf(Derivation step) {
        return Objects.requireNonNull(step.rule());
    }

    private static Optional<String> only(List<String> vessels) {
        return vessels.size() == 1 ? Optional.of(vessels.get(0)) : Optional.empty();
    }
}
