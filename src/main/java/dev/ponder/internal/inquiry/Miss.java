package dev.ponder.internal.inquiry;

import dev.ponder.explain.WhyNot;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.run.Derivation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** How near one rule came to giving something, and all that was in its way. */
record Miss(Rule rule, List<Obstacle> obstacles) {
    /**
     * One thing in a rule's way.
     *
     * @param words follow the rule's name
     * @param blocked null if it is only the lack of a fact that other rules failed to make
     * @param deeper those rules, nearest first
     * @param steps that show it
     * @param cost about 1 for each test that failed, and less if it nearly passed
     */
    record Obstacle(
            String words,
            WhyNot.@Nullable Blocked blocked,
            List<Miss> deeper,
            List<Derivation> steps,
            List<Lead> leads,
            double cost) {
        /** Tells it from others, from one run to the next. */
        List<?> identity() {
            return blocked == null ? List.of(words) : List.of(blocked.rule(), blocked.test());
        }
    }

    /**
     * A part of the problem that bears on an obstacle.
     *
     * @param pointer to a field that might be changed, or to a fact that might be left out
     * @param hints values that the test names
     */
    record Lead(String pointer, List<String> hints) {}

    double cost() {
        return obstacles.stream().mapToDouble(Obstacle::cost).sum();
    }

    /** Returns the obstacles that are tests, nearest first. A rule that several others wait for is gone through once. */
    static List<Obstacle> leavesOf(List<Miss> misses) {
        List<Obstacle> leaves = new ArrayList<>();
        walk(misses, 0, Collections.newSetFromMap(new IdentityHashMap<>()), (place, obstacle) -> {
            if (obstacle.blocked != null) {
                leaves.add(obstacle);
            }
        });
        return leaves;
    }

    /** Visits each obstacle with the beginning of its line. */
    static void walk(List<Miss> misses, int depth, Set<Miss> seen, BiConsumer<String, Obstacle> visitor) {
        for (Miss miss : misses.stream().filter(seen::add).toList()) {
            for (Obstacle obstacle : miss.obstacles) {
                boolean first = miss.obstacles.indexOf(obstacle) == 0;
                visitor.accept(
                        "  ".repeat(depth)
                                + (first
                                        ? '"' + miss.rule.name() + "\" ("
                                                + miss.rule.ref().place() + ")"
                                        : '"' + miss.rule.name() + "\" also"),
                        obstacle);
                walk(obstacle.deeper, depth + 1, seen, visitor);
            }
        }
    }
}
