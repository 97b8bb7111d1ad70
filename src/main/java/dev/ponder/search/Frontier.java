package dev.ponder.search;

import dev.ponder.engine.Derivation;
import dev.ponder.engine.Fact;
import dev.ponder.engine.Run;
import dev.ponder.engine.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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

    private record Waiting(Object state, Derivation reachedBy) {}

    private Frontier(Run run) {
        this.run = run;
    }

    /** Internal. Gives a run's rules their frontier. */
    public static void attachTo(Run run) {
        run.global("frontier", new Frontier(run));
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
        reach(start.state(), start);
        return next();
    }

    /** For the agenda's rules: puts the state after a move in line for the next layer, if it is new. */
    public void admit(Move move) {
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
