package dev.ponder.testing;

import dev.ponder.pouring.Measure;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.pouring.Split;
import dev.ponder.pouring.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/** Brute force: moves liquid a drop at a time, and relaxes distances until none improves. */
public final class PouringOracle {
    /** Stands for the tap as a source, and for the drain as a target. */
    public static final int OUTSIDE = -1;

    private final PouringProblem problem;

    public PouringOracle(PouringProblem problem) {
        this.problem = problem;
    }

    public List<Integer> after(List<Integer> state, int from, int to) {
        List<Integer> next = new ArrayList<>(state);
        boolean allowed = from != to && (from != OUTSIDE || problem.tap()) && (to != OUTSIDE || problem.drain());
        while (allowed
                && (from == OUTSIDE || next.get(from) > 0)
                && (to == OUTSIDE || next.get(to) < problem.vessels().get(to).capacity())) {
            if (from != OUTSIDE) {
                next.set(from, next.get(from) - 1);
            }
            if (to != OUTSIDE) {
                next.set(to, next.get(to) + 1);
            }
        }
        return next;
    }

    /** Returns every reachable state, with the fewest moves to it. */
    public Map<List<Integer>, Integer> distances() {
        return cheapest((before, after) -> 1);
    }

    /** Returns the least volume that meets the goal, and the fewest moves at that volume. */
    public Optional<List<Integer>> leastVolume() {
        int move = 1_000;
        return cheapest((before, after) -> 1
                        + move
                                * IntStream.range(0, before.size())
                                        .map(i -> Math.abs(before.get(i) - after.get(i)))
                                        .max()
                                        .orElseThrow())
                .entrySet()
                .stream()
                .filter(entry -> meetsGoal(entry.getKey()))
                .map(Map.Entry::getValue)
                .min(Integer::compare)
                .map(both -> List.of(both / move, both % move));
    }

    private Map<List<Integer>, Integer> cheapest(ToIntBiFunction<List<Integer>, List<Integer>> cost) {
        Map<List<Integer>, Integer> distances =
                new HashMap<>(Map.of(problem.start().list(), 0));
        for (Map<List<Integer>, Integer> before = Map.of(); !before.equals(distances); ) {
            before = Map.copyOf(distances);
            before.forEach((state, spent) -> {
                for (int from = OUTSIDE; from < state.size(); from++) {
                    for (int to = OUTSIDE; to < state.size(); to++) {
                        List<Integer> next = after(state, from, to);
                        distances.merge(next, spent + cost.applyAsInt(state, next), Math::min);
                    }
                }
            });
        }
        return distances;
    }

    public OptionalInt shortest() {
        return distances().entrySet().stream()
                .filter(entry -> meetsGoal(entry.getKey()))
                .mapToInt(Map.Entry::getValue)
                .min();
    }

    public boolean meetsGoal(List<Integer> state) {
        if (problem.goal() instanceof Split split) {
            int total =
                    problem.start().list().stream().mapToInt(Integer::intValue).sum();
            List<Integer> wanted = new ArrayList<>(Collections.nCopies(state.size() - split.parts(), 0));
            wanted.addAll(Collections.nCopies(split.parts(), total / split.parts()));
            return total % split.parts() == 0
                    && state.stream().sorted().toList().equals(wanted);
        }
        if (problem.goal() instanceof Measure measure) {
            return measure.vessel() == null
                    ? state.contains((int) measure.amount())
                    : state.get(measure.vessel().charAt(0) - 'A') == measure.amount();
        }
        return state.equals(((Target) problem.goal()).amounts().list());
    }
}
