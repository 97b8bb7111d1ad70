package dev.ponder.internal.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * Dijkstra's order: by the cost of the way to a state, and then by its moves. So every move leads to a later turn, even
 * one that costs nothing, and of the cheapest plans a shortest is found.
 */
public final class CheapestFirstQueue implements StateQueue {
    private static final Comparator<Distance> NEAREST_FIRST =
            Comparator.comparingLong(Distance::cost).thenComparingInt(Distance::moves);

    private final Map<Object, Distance> best = new HashMap<>();
    private final NavigableMap<Distance, Map<Object, Waiting>> waiting = new TreeMap<>(NEAREST_FIRST);
    private Distance current = new Distance(0, -1);

    private record Distance(long cost, int moves) {
        Distance plus(long move) {
            return new Distance(Math.addExact(cost, move), moves + 1);
        }
    }

    @Override
    public Set<Object> met() {
        return best.keySet();
    }

    @Override
    public boolean isBestYet(Object copy, long cost) {
        Distance known = best.get(copy);
        return known == null || NEAREST_FIRST.compare(current.plus(cost), known) < 0;
    }

    @Override
    public void add(Object copy, long cost, Waiting state) {
        Distance distance = current.plus(cost);
        Distance worse = best.put(copy, distance);
        if (worse != null) {
            waiting.computeIfPresent(worse, (same, states) -> {
                states.remove(copy);
                return states.isEmpty() ? null : states;
            });
        }
        waiting.computeIfAbsent(distance, any -> new LinkedHashMap<>()).put(copy, state);
    }

    @Override
    public Turn next() {
        Map.Entry<Distance, Map<Object, Waiting>> nearest = waiting.pollFirstEntry();
        current = nearest == null ? current : nearest.getKey();
        return new Turn(
                current.moves(),
                current.cost(),
                nearest == null ? List.of() : nearest.getValue().values());
    }
}
