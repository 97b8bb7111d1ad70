package dev.ponder.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.IntStream;

/** In a step's fact, another fact that it holds is written {@code {"type": "Path", "@step": 5}}: it is as that step has it. */
public final class Pointers {
    public static final String STEP = "@step";

    private Pointers() {}

    public static boolean isPointer(JsonNode value) {
        return value.size() == 2 && value.has("type") && value.path(STEP).isInt();
    }

    public static boolean hasAny(JsonNode value) {
        for (JsonNode part : value) {
            if (part.size() > 0 && hasAny(part)) {
                return true;
            }
        }
        return isPointer(value);
    }

    /** Returns whether a fact that is written out whole can be one that a step has, pointers and all. */
    public static boolean fits(JsonNode whole, JsonNode inStep) {
        if (isPointer(inStep)) {
            return true;
        }
        if (whole.isArray() && inStep.isArray()) {
            // A set is put in the order of its items' texts, and a pointer's differs.
            return whole.size() == inStep.size()
                    && (hasAny(inStep)
                            || IntStream.range(0, whole.size()).allMatch(i -> fits(whole.get(i), inStep.get(i))));
        }
        if (whole.isObject() && inStep.isObject()) {
            return whole.size() == inStep.size()
                    && inStep.propertyStream().allMatch(field -> fits(whole.path(field.getKey()), field.getValue()));
        }
        return whole.equals(inStep);
    }
}
