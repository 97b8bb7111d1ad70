package dev.ponder.internal.run;

import dev.ponder.decision.RuleRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Puts a proof in an order for reading: the givens, and then the steps by their distance from those. Like steps stand
 * side by side, in the order of their facts rather than the order in which Drools happened to match them.
 */
final class ProofOrder {
    private static final Comparator<Place> READING_ORDER = Comparator.comparingInt((Place place) -> place.depth)
            .thenComparingInt(place -> place.rule)
            .thenComparingInt(place -> place.lastGiven)
            // Shorter first, so that 9 comes before 10.
            .thenComparingInt(place -> place.fact().length())
            .thenComparing(Place::fact);

    private ProofOrder() {}

    private static final class Place {
        final Derivation step;
        int depth;
        int rule;
        int lastGiven;
        private @Nullable String fact;

        Place(Derivation step) {
            this.step = step;
        }

        String fact() {
            if (fact == null) {
                fact = step.fact().toString();
            }
            return fact;
        }
    }

    /** Takes steps in the order in which they arose. */
    static List<Derivation> of(List<Derivation> steps) {
        Map<Derivation, Place> places = new HashMap<>();
        Map<RuleRef, Integer> rules = new HashMap<>();
        List<Place> ordered = new ArrayList<>();
        for (Derivation step : steps) {
            Place place = new Place(step);
            RuleRef rule = step.rule();
            if (rule == null) {
                place.lastGiven = ordered.size();
            } else {
                place.depth = 1;
                place.rule = rules.computeIfAbsent(rule, unseen -> rules.size());
                for (Derivation premise : step.premises()) {
                    Place earlier = Objects.requireNonNull(places.get(premise));
                    place.depth = Math.max(place.depth, earlier.depth + 1);
                    place.lastGiven = Math.max(place.lastGiven, earlier.depth == 0 ? earlier.lastGiven : 0);
                }
            }
            places.put(step, place);
            ordered.add(place);
        }
        ordered.sort(READING_ORDER);
        return ordered.stream().map(place -> place.step).toList();
    }
}
