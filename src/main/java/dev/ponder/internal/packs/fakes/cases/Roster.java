package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.fakes.Fakes;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One run's coins by their positions, so that a set of them is a set of bits. */
final class Roster {
    final Fakes problem;
    private final Map<String, Integer> positions = new HashMap<>();
    private final IdentityHashMap<List<String>, CoinSet> pans = new IdentityHashMap<>();
    private int cases;

    Roster(Fakes problem) {
        this.problem = problem;
        problem.names().forEach(name -> positions.put(name, positions.size()));
    }

    /** Passes over what is no coin's name. */
    CoinSet setOf(Collection<?> names) {
        BitSet bits = new BitSet();
        names.stream().map(positions::get).filter(Objects::nonNull).forEach(bits::set);
        return new CoinSet(problem.names(), bits);
    }

    CoinSet pan(List<String> names) {
        return pans.computeIfAbsent(names, this::setOf);
    }

    int nextCase() {
        return cases++;
    }
}
