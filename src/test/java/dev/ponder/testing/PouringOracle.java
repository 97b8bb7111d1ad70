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
import java.util.OptionalInt;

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
        Map<List<Integer>, Integer> distances =
                new HashMap<>(Map.of(problem.start().list(), 0));
        for (Map<List<Integer>, Integer> before = Map.of(); !before.equals(distances); ) {
            before = Map.copyOf(distances);
            before.forEach((state, moves) -> {
                for (int from = OUTSIDE; from < state.size(); from++) {
                    for (int to = OUTSIDE; to < state.size(); to++) {
                        distances.merge(after(state, from, to), moves + 1, Math::min);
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
