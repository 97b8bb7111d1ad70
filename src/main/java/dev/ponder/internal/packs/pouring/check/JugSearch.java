package dev.ponder.internal.packs.pouring.check;

import static dev.ponder.internal.packs.pouring.check.Jugs.OUTSIDE;

import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.packs.pouring.check.Jugs.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The checker's own search. It takes states by their cost and then their moves, up to the first goal. */
final class JugSearch {
    private static final Comparator<Way> BEST_FIRST =
            Comparator.<Way>comparingLong(way -> way.cost).thenComparingInt(way -> way.moves);

    private final Jugs jugs;
    private final Budget budget;
    private final Map<State, Way> best = new HashMap<>();
    private final Queue<Way> waiting;
    private final List<Integer> layers = new ArrayList<>();
    private long lastCost = -1;
    private @Nullable Way found;

    /** A class and not a record, because comparing two must not walk their whole paths. */
    private static final class Way {
        final State state;
        final @Nullable Way before;
        private final long cost;
        private final int moves;

        Way(State state, @Nullable Way before, long cost) {
            this.state = state;
            this.before = before;
            this.cost = cost;
            this.moves = before == null ? 0 : before.moves + 1;
        }
    }

    JugSearch(Jugs jugs, Budget budget) {
        this.jugs = jugs;
        this.budget = budget;
        this.waiting = jugs.byVolume ? new PriorityQueue<>(BEST_FIRST) : new ArrayDeque<>();
        offer(new Way(jugs.start, null, 0));
        for (List<Way> turn = nextTurn(); !turn.isEmpty(); turn = nextTurn()) {
            Way first = turn.get(0);
            boolean sameCost = first.cost == lastCost;
            layers.add(turn.size() + (sameCost ? layers.remove(layers.size() - 1) : 0));
            lastCost = first.cost;
            found = turn.stream()
                    .filter(way -> jugs.meetsGoal(way.state))
                    .findFirst()
                    .orElse(null);
            if (found != null) {
                return;
            }
            turn.forEach(this::expand);
        }
    }

    /** Returns all the nearest ways that no better one has overtaken. */
    private List<Way> nextTurn() {
        List<Way> turn = new ArrayList<>();
        while (!waiting.isEmpty() && (turn.isEmpty() || BEST_FIRST.compare(waiting.element(), turn.get(0)) == 0)) {
            Way way = waiting.remove();
            if (way.equals(best.get(way.state))) {
                turn.add(way);
            }
        }
        return turn;
    }

    private void expand(Way way) {
        budget.checkTime();
        for (int from = OUTSIDE; from < jugs.capacities.length; from++) {
            for (int to = OUTSIDE; to < jugs.capacities.length; to++) {
                State after = jugs.after(way.state, from, to);
                offer(new Way(after, way, way.cost + (jugs.byVolume ? Jugs.volume(way.state, after) : 1)));
            }
        }
    }

    private void offer(Way way) {
        Way known = best.get(way.state);
        if (known == null || BEST_FIRST.compare(way, known) < 0) {
            best.put(way.state, way);
            waiting.add(way);
            budget.checkStates(best.size());
        }
    }

    /** Returns the states of a best plan, from the start; none if there is no plan. */
    List<State> plan() {
        Deque<State> plan = new ArrayDeque<>();
        for (Way way = found; way != null; way = way.before) {
            plan.push(way.state);
        }
        return List.copyOf(plan);
    }

    /** Returns that plan's volume or its moves, whichever is to be least; -1 if there is no plan. */
    long cost() {
        return found == null ? -1 : found.cost;
    }

    /** Returns how many states there are at each cost, as far as the search got. */
    List<Integer> layers() {
        return layers;
    }

    Set<State> met() {
        return best.keySet();
    }
}
