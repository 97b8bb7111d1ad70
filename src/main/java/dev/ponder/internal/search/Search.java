package dev.ponder.internal.search;

import dev.ponder.decision.Decision;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.Run;
import dev.ponder.internal.text.Words;
import dev.ponder.search.Exhausted;
import dev.ponder.search.Frontier;
import dev.ponder.search.Goal;
import dev.ponder.search.LeastCost;
import dev.ponder.search.Move;
import dev.ponder.search.Refuted;
import dev.ponder.search.Solved;
import dev.ponder.search.Start;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** What a pack that searches needs: a frontier for its rules, and the plan behind their verdict. */
public final class Search {
    /** The facts that every search's rules match and insert. */
    public static final List<Class<?>> VOCABULARY = Stream.concat(
                    RuleSet.SEARCH_FACTS.stream(),
                    Stream.of(LeastCost.class, Solved.class, Exhausted.class, Refuted.class))
            .toList();

    private static final Constructor<?> FRONTIER = Frontier.class.getDeclaredConstructors()[0];

    static {
        FRONTIER.setAccessible(true);
    }

    private Search() {}

    /** Gives a run's rules their frontier. The costs matter only with {@link LeastCost}. */
    public static void prepare(Run run, ToLongFunction<Move> costOf, StateCode code) {
        try {
            run.session().global("frontier", FRONTIER.newInstance(run, costOf, code));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        run.expectInsteadOfNoVerdict("a rule to insert a Start, and the problem to have the facts that it needs");
    }

    /** Words a search's answer. The remark follows the length of a plan. */
    public static String headline(Decision decision, String remark) {
        return switch (decision.status()) {
            case "solved" ->
                "Solved in " + Words.count(decision.answer().path("length").asLong(), "move") + remark + ".";
            case "impossible" ->
                "Impossible. " + decision.answer().path("reason").asText();
            default -> decision.verdict().text();
        };
    }

    /** Returns the derivation of each {@link Move} that a {@link Solved} verdict rests on, first move first. */
    public static List<Derivation> planBehind(Derivation solved) {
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
