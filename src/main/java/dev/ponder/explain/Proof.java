package dev.ponder.explain;

import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds its way around a saved proof. It passes over a broken link: judging the proof is the checker's job. */
final class Proof {
    private final List<Step> steps;
    private final Map<Integer, Step> byId = new HashMap<>();

    Proof(Decision decision) {
        this.steps = decision.proof();
        steps.forEach(step -> byId.put(step.id(), step));
    }

    Optional<Step> step(int id) {
        return Optional.ofNullable(byId.get(id));
    }

    List<Step> premises(Step step) {
        return step.from().stream().map(byId::get).filter(Objects::nonNull).toList();
    }

    /** Returns the step that gives a coin a mark: {@code Genuine}, {@code Light} or {@code Heavy}. */
    Optional<Step> mark(String type, String coin) {
        return steps.stream()
                .filter(step -> step.type().equals(type)
                        && step.fact().path("coin").asText().equals(coin))
                .reduce((earlier, later) -> later);
    }

    /** Returns these steps and all that they rest on, in order. */
    List<Step> behind(Collection<Step> conclusions) {
        SortedMap<Integer, Step> found = new TreeMap<>();
        Deque<Step> unread = new ArrayDeque<>(conclusions);
        while (!unread.isEmpty()) {
            Step step = unread.pop();
            if (found.put(step.id(), step) == null) {
                unread.addAll(premises(step));
            }
        }
        return List.copyOf(found.values());
    }
}
