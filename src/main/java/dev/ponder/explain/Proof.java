package dev.ponder.explain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds its way around a saved proof. It passes over a broken link: judging the proof is the checker's job. */
final class Proof {
    private final List<Step> steps;
    private final Map<Integer, Step> byId = new HashMap<>();

    Proof(Decision decision) {
        this.steps = decision.proof();
        steps.forEach(step -> byId.put(step.id(), step));
    }

    /** Returns whether every premise is there, and the answer repeats what the verdict says. */
    static boolean hangsTogether(Decision decision) {
        Set<Integer> ids = new HashSet<>();
        JsonNode verdict = decision.proof().stream()
                .filter(step ->
                        step.type().equals("Identified") && decision.answer().has("next"))
                .findFirst()
                .orElse(decision.verdict())
                .fact();
        return decision.proof().stream().allMatch(step -> ids.containsAll(step.from()) && ids.add(step.id()))
                && Stream.of("coin", "weight", "length")
                        .allMatch(field ->
                                verdict.path(field).equals(decision.answer().path(field)));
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
