package dev.ponder.internal.render;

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
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds its way around a saved proof. It passes over a broken link: judging the proof is the checker's job. */
public final class ProofIndex {
    private final Map<Integer, Step> byId = new HashMap<>();

    public ProofIndex(Decision decision) {
        decision.proof().forEach(step -> byId.put(step.id(), step));
    }

    /** Returns whether every premise is there, before the step that cites it. */
    public static boolean hangsTogether(Decision decision) {
        Set<Integer> ids = new HashSet<>();
        return decision.proof().stream().allMatch(step -> ids.containsAll(step.from()) && ids.add(step.id()));
    }

    public List<Step> premises(Step step) {
        return step.from().stream().map(byId::get).filter(Objects::nonNull).toList();
    }

    /** Returns these steps and all that they rest on, in order. */
    public List<Step> behind(Collection<Step> conclusions) {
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
