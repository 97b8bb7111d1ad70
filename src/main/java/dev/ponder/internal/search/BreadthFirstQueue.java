package dev.ponder.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Breadth-first order: the first way to a state is a shortest one. */
public final class BreadthFirstQueue implements StateQueue {
    private final Set<Object> met;
    private List<Waiting> waiting = new ArrayList<>();
    private int depth = -1;

    public BreadthFirstQueue(StateCode code) {
        this.met = new VisitedStates(code);
    }

    @Override
    public Set<Object> met() {
        return met;
    }

    @Override
    public boolean isBestYet(Object copy, long cost) {
        return !met.contains(copy);
    }

    @Override
    public void add(Object copy, long cost, Waiting state) {
        met.add(copy);
        waiting.add(state);
    }

    @Override
    public Turn next() {
        List<Waiting> layer = waiting;
        waiting = new ArrayList<>();
        depth += layer.isEmpty() ? 0 : 1;
        return new Turn(depth, depth, layer);
    }
}
