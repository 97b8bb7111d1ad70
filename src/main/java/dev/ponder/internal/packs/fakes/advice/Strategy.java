package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.coins.Result;
import dev.ponder.engine.Fact;
import dev.ponder.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A weighing, and what to do after each of its results. One with empty pans is the end.
 *
 * @param next after left heavy, balanced and right heavy
 */
public record Strategy(List<String> left, List<String> right, List<Strategy> next) implements Fact {
    public static final Strategy END = new Strategy(List.of(), List.of(), List.of());

    private static final List<Result> RESULTS = List.of(Result.LEFT_HEAVY, Result.BALANCED, Result.RIGHT_HEAVY);

    /** A result after which all is known is left out. */
    @Override
    public Map<String, Object> asValue() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("left", left);
        fields.put("right", right);
        for (int i = 0; i < next.size(); i++) {
            if (!next.get(i).left.isEmpty()) {
                fields.put(Words.label(RESULTS.get(i)), next.get(i));
            }
        }
        return fields;
    }
}
