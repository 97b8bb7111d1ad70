package dev.ponder.search;

import dev.ponder.decision.RuleRef;
import dev.ponder.engine.Fact;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.Run;
import dev.ponder.internal.search.BreadthFirstQueue;
import dev.ponder.internal.search.CheapestFirstQueue;
import dev.ponder.internal.search.StateCode;
import dev.ponder.internal.search.StateQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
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
    private final ToLongFunction<Move> costOf;
    private final StateCode code;
    private final boolean inherited;
    private final Deque<StateQueue.Waiting> restOfTurn = new ArrayDeque<>();
    private final List<Integer> layers = new ArrayList<>();

    /** Where no rule could ban a move and no trace would show it, it waits here for the next layer, and not in working memory. */
    private final List<Derivation> unopposed = new ArrayList<>();

    private StateQueue queue;
    private boolean byCost;
    private int depth;
    private long cost = -1;
    private @Nullable RuleRef early;

    /** No public signature may have an internal type, so the engine calls this by reflection. */
    Frontier(Run run, ToLongFunction<Move> costOf, StateCode code) {
        this.run = run;
        this.costOf = costOf;
        this.code = code;
        this.inherited = run.customRules().extendAny();
        this.queue = new BreadthFirstQueue(code);
    }

    /**
     * Inserts a move unless there is already as good a way to its state. A plain {@code insert} gives the same plan,
     * but most moves lead nowhere new, and this spares Drools the work of matching them.
     */
    public void propose(Move move) {
        if (!queue.isBestYet(Snapshot.of(move.after()), costOf(move))) {
            run.noteDeadEnd(move);
        } else if (run.isUnwatched()) {
            unopposed.add(run.concludeUnseen(move));
        } else {
            run.session().insert(move);
        }
    }

    /**
     * For a move's conditions: returns false only if no move from this layer can be the best way to a state. That holds for the whole
     * layer. Beside a rule that extends another it is always true, since that rule's own move may lead elsewhere.
     */
    public boolean isOpen(Object state) {
        return inherited || queue.isBestYet(Snapshot.of(state), 0);
    }

    private long costOf(Move move) {
        return byCost ? costOf.applyAsLong(move) : 1;
    }

    /** For the agenda's rules: returns the layer that holds the start alone. */
    public Layer first(Start start) {
        requireAlone(start);
        run.expectInsteadOfNoVerdict("the rules of search/ to run the search to its end");
        byCost = !run.session().facts(LeastCost.class).isEmpty();
        queue = byCost ? new CheapestFirstQueue() : new BreadthFirstQueue(code);
        reach(start.state(), start, 0);
        return next();
    }

    /** A second start would go unsearched, and a stray fact of the states' type would be searched from. */
    private void requireAlone(Start start) {
        Object state = Snapshot.of(start.state());
        if (run.session().facts(Start.class).stream()
                .anyMatch(other -> !Snapshot.of(other.state()).equals(state))) {
            throw new RuleFailureException("the rules drew more than one Start from this problem; expected one");
        }
        Class<?> type = start.state().getClass();
        if (!run.session().facts(type).isEmpty()) {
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
        Derivation origin = run.origins().originOf(ban);
        if (!run.session().delete(ban.move())
                && origin != null
                && !origin.premisesOfType(Move.class).contains(ban.move())) {
            throw new RuleFailureException(Objects.requireNonNull(origin.rule()).describe()
                    + " banned a move that was never proposed; expected it to match a Move, and to ban that one");
        }
    }

    /** For the agenda's rules: puts the state after a move in line, if this is the best way to it yet. */
    public void admit(Move move) {
        if (layers.isEmpty()) {
            early = Optional.ofNullable(run.origins().originOf(move))
                    .map(Derivation::rule)
                    .orElse(null);
        }
        reach(move.after(), move, costOf(move));
    }

    private void reach(Object state, Fact by, long spent) {
        Derivation reachedBy = run.origins().originOf(by);
        if (reachedBy == null) {
            throw new IllegalStateException("a start or a move must not come from a @bookkeeping rule");
        }
        putInLine(state, reachedBy, spent);
    }

    private void putInLine(Object state, Derivation reachedBy, long spent) {
        Object copy = Snapshot.of(state);
        if (!queue.isBestYet(copy, spent)) {
            run.noteDeadEnd((Fact) reachedBy.fact());
            return;
        }
        int met = queue.met().size();
        queue.add(copy, spent, new StateQueue.Waiting(state, reachedBy));
        if (queue.met().size() > met) {
            run.counter().countState();
        }
    }

    /** For the agenda's rules: returns the states whose turn has come, or an empty layer if there are none. */
    public Layer next() {
        for (Derivation step : unopposed) {
            Move move = (Move) step.fact();
            putInLine(move.after(), step, costOf(move));
        }
        unopposed.clear();
        if (restOfTurn.isEmpty()) {
            begin(queue.next());
        }
        List<Object> states = new ArrayList<>();
        while (!restOfTurn.isEmpty() && states.size() < SLICE) {
            StateQueue.Waiting turn = restOfTurn.remove();
            run.origins().standsFor(turn.state(), turn.reachedBy());
            run.origins().freeze(turn.state());
            states.add(turn.state());
        }
        return new Layer(depth, cost, states);
    }

    /** By cost, states that cost the same count as one layer, though they come in the order of their moves. */
    private void begin(StateQueue.Turn turn) {
        restOfTurn.addAll(turn.states());
        if (!restOfTurn.isEmpty()) {
            layers.add((turn.cost() == cost ? layers.remove(layers.size() - 1) : 0) + restOfTurn.size());
            depth = turn.depth();
            cost = turn.cost();
            run.traceLayer(depth, restOfTurn.size());
        }
    }

    /** For the verdict's rules: returns every state met so far. */
    public Collection<Object> visited() {
        return Collections.unmodifiableSet(queue.met());
    }

    /** For the verdict's rules: sums up the search so far. */
    public Summary summary() {
        long states = layers.stream().mapToLong(Integer::longValue).sum();
        return new Summary(states, List.copyOf(layers), run.counter().firedByRule());
    }
}
