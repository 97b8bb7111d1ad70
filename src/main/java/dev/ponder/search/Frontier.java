package dev.ponder.search;

import dev.ponder.decision.RuleRef;
import dev.ponder.engine.Derivation;
import dev.ponder.engine.Fact;
import dev.ponder.engine.Run;
import dev.ponder.engine.Snapshot;
import dev.ponder.error.RuleFailureException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a search remembers outside working memory: the states that it has visited, and those that wait their turn. The
 * rules reach it as the global {@code frontier}. It decides nothing; {@code search/agenda.drl} tells it what to do.
 */
public final class Frontier {
    /**
     * The most states in working memory at once. Drools finds all of a rule's matches before it fires one, and a whole
     * layer of a million states with 240 moves each would exhaust memory before any limit could stop it.
     */
    private static final int SLICE = 128;

    private final Run run;
    private final Set<Object> visited = new HashSet<>();
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private final List<Integer> layers = new ArrayList<>();
    private int leftInLayer;
    private @Nullable RuleRef early;

    private record Waiting(Object state, Derivation reachedBy) {}

    private Frontier(Run run) {
        this.run = run;
    }

    /** Internal. Gives a run's rules their frontier. */
    public static void attachTo(Run run) {
        run.global("frontier", new Frontier(run));
        run.expectInsteadOfNoVerdict("a rule to insert a Start, and the problem to have the facts that it needs");
    }

    /**
     * Inserts a move unless it leads to a state already visited. A plain {@code insert} gives the same plan, but most
     * moves lead nowhere new, and this spares Drools the work of matching them.
     */
    public void propose(Move move) {
        if (visited.contains(Snapshot.of(move.after()))) {
            run.noteDeadEnd(move);
        } else {
            run.insert(move);
        }
    }

    /** For the agenda's rules: returns the layer that holds the start alone. */
    public Layer first(Start start) {
        if (!run.rulesAreShipped()) {
            requireAlone(start);
        }
        run.expectInsteadOfNoVerdict("the rules of search/ to run the search to its end");
        reach(start.state(), start);
        return next();
    }

    /** A second start would go unsearched, and a stray fact of the states' type would be searched from. */
    private void requireAlone(Start start) {
        Object state = Snapshot.of(start.state());
        if (run.facts(Start.class).stream()
                .anyMatch(other -> !Snapshot.of(other.state()).equals(state))) {
            throw new RuleFailureException("the rules drew more than one Start from this problem; expected one");
        }
        Class<?> type = start.state().getClass();
        if (!run.facts(type).isEmpty()) {
            throw new RuleFailureException("there is a fact of the type " + type.getSimpleName() + " before the search "
                    + "begins, which moves would take for a state; expected states to have a type of their own, that is "
                    + "not @given and is inserted only inside a Start or a Move");
        }
        if (early != null) {
            throw new RuleFailureException(early.describe() + " proposed a move before the search began; "
                    + "expected it to match a state, and to move from that");
        }
    }

    /** For the agenda's rules: deletes a banned move, unless another ban already has. */
    public void strikeOut(Ban ban) {
        Derivation origin = run.originOf(ban);
        if (!run.delete(ban.move())
                && origin != null
                && !origin.premisesOfType(Move.class).contains(ban.move())) {
            throw new RuleFailureException(Objects.requireNonNull(origin.rule()).describe()
                    + " banned a move that was never proposed; expected it to match a Move, and to ban that one");
        }
    }

    /** For the agenda's rules: puts the state after a move in line for the next layer, if it is new. */
    public void admit(Move move) {
        if (layers.isEmpty()) {
            early = Optional.ofNullable(run.originOf(move))
                    .map(Derivation::rule)
                    .orElse(null);
        }
        reach(move.after(), move);
    }

    private void reach(Object state, Fact by) {
        Derivation reachedBy = run.originOf(by);
        if (reachedBy == null) {
            throw new IllegalStateException("a start or a move must not come from a @bookkeeping rule");
        }
        if (visited.add(Snapshot.of(state))) {
            run.countState();
            waiting.add(new Waiting(state, reachedBy));
        } else {
            run.noteDeadEnd(by);
        }
    }

    /** For the agenda's rules: returns the states whose turn has come, or an empty layer if there are none. */
    public Layer next() {
        if (leftInLayer == 0 && !waiting.isEmpty()) {
            leftInLayer = waiting.size();
            run.traceLayer(layers.size(), leftInLayer);
            layers.add(leftInLayer);
        }
        List<Object> states = new ArrayList<>();
        for (; leftInLayer > 0 && states.size() < SLICE; leftInLayer--) {
            Waiting turn = waiting.remove();
            run.standsFor(turn.state(), turn.reachedBy());
            run.freeze(turn.state());
            states.add(turn.state());
        }
        return new Layer(layers.size() - 1, states);
    }

    /** For the verdict's rules: sums up the search so far. */
    public Summary summary() {
        long states = layers.stream().mapToLong(Integer::longValue).sum();
        return new Summary(states, List.copyOf(layers), run.firedByRule());
    }
}
