package dev.ponder.search;

import dev.ponder.engine.Derivation;
import dev.ponder.engine.Snapshot;
import dev.ponder.error.RuleFailureException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Internal. Reads a plan out of a proof, by following it back from the goal. */
public final class Plan {
    private Plan() {}

    /** Returns the derivation of each {@link Move} that a {@link Solved} verdict rests on, first move first. */
    public static List<Derivation> behind(Derivation solved) {
        Derivation goal = solved.premises().stream()
                .filter(premise -> premise.fact() instanceof Goal)
                .findFirst()
                .orElseThrow(() -> failure(solved, "a Goal"));
        List<Derivation> moves = new ArrayList<>();
        Derivation step = arrival(goal, ((Goal) goal.fact()).state());
        while (step.fact() instanceof Move move) {
            moves.add(step);
            step = arrival(step, move.before());
        }
        Collections.reverse(moves);
        return moves;
    }

    private static Derivation arrival(Derivation step, Object state) {
        Object wanted = Snapshot.of(state);
        for (Derivation premise : step.premises()) {
            if ((premise.fact() instanceof Move move && wanted.equals(Snapshot.of(move.after())))
                    || (premise.fact() instanceof Start start && wanted.equals(Snapshot.of(start.state())))) {
                return premise;
            }
        }
        throw failure(step, "the state " + state);
    }

    private static RuleFailureException failure(Derivation step, String missing) {
        var rule = Objects.requireNonNull(step.rule());
        return new RuleFailureException(rule.place() + ": no plan leads through the rule \"" + rule.name()
                + "\"; expected it to match " + missing);
    }
}
