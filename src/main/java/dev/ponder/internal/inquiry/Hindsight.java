package dev.ponder.internal.inquiry;

import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A test that fails at the end only because a rule has changed the field since, as a workflow does its status, is not what kept a rule
 * back. This notes such rules in one run, and in the next finds what was in their way when those tests last passed.
 */
final class Hindsight {
    private static final int MOST_MOMENTS = 200;

    private final Map<List<?>, Overtaken> rules = new LinkedHashMap<>();
    private int moments;

    private static final class Overtaken {
        final Maker maker;
        final Set<List<?>> tests;

        @Nullable
        Miss then;

        Overtaken(Maker maker, Set<List<?>> tests) {
            this.maker = maker;
            this.tests = tests;
        }
    }

    boolean wantsAnotherRun() {
        return !rules.isEmpty();
    }

    /** Returns what to say of a miss at the end, some of whose tests are of changed fields. */
    Miss instead(Maker maker, Miss miss, Set<List<?>> tests) {
        Overtaken known =
                rules.computeIfAbsent(List.of(miss.rule().key(), maker.pins()), any -> new Overtaken(maker, tests));
        return known.then != null ? known.then : miss;
    }

    /** Looks at those rules, if the one that is about to fire may change a fact. */
    void beforeFiring(Rule next, Supplier<MissFinder> finder) {
        if (rules.isEmpty()
                || next.consequence().effects().stream()
                        .allMatch(effect ->
                                effect.kind() == Effect.Kind.INSERT || effect.kind() == Effect.Kind.INSERT_LOGICAL)
                || ++moments > MOST_MOMENTS) {
            return;
        }
        MissFinder misses = finder.get();
        for (Overtaken rule : rules.values()) {
            Miss now = misses.of(rule.maker, null);
            if (now.obstacles().stream().noneMatch(obstacle -> rule.tests.contains(obstacle.identity()))) {
                rule.then = now;
            }
        }
    }
}
