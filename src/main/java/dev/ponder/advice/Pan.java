package dev.ponder.advice;

import dev.ponder.engine.Fact;
import dev.ponder.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How many coins of each mark go on one pan. */
public record Pan(int unknown, int light, int heavy, int genuine) implements Fact {
    public static final Pan UNKNOWN = new Pan(1, 0, 0, 0);
    public static final Pan LIGHT = new Pan(0, 1, 0, 0);
    public static final Pan HEAVY = new Pan(0, 0, 1, 0);
    public static final Pan GENUINE = new Pan(0, 0, 0, 1);
    static final Pan EMPTY = new Pan(0, 0, 0, 0);

    public Pan {
        if (unknown < 0 || light < 0 || heavy < 0 || genuine < 0) {
            throw new IllegalArgumentException("a pan cannot hold fewer than no coins");
        }
    }

    public int size() {
        return unknown + light + heavy + genuine;
    }

    public Pan plus(Pan other) {
        return new Pan(unknown + other.unknown, light + other.light, heavy + other.heavy, genuine + other.genuine);
    }

    @Override
    public Map<String, Integer> asValue() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        counts.put("unknown", unknown);
        counts.put("light", light);
        counts.put("heavy", heavy);
        counts.put("genuine", genuine);
        return counts;
    }

    /** Returns {@code 2 light and 1 heavy coin}. */
    @Override
    public String toString() {
        List<Map.Entry<String, Integer>> kinds = asValue().entrySet().stream()
                .filter(kind -> kind.getValue() > 0)
                .toList();
        boolean one = !kinds.isEmpty() && kinds.get(kinds.size() - 1).getValue() == 1;
        return Words.and(kinds.stream()
                        .map(kind -> kind.getValue() + " " + kind.getKey())
                        .toList())
                + (one ? " coin" : " coins");
    }
}
