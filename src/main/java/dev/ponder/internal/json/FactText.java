package dev.ponder.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.text.Words;
import java.util.Map;

/** Shows a fact's JSON on one line, for a person: {@code Genuine(coin: A)}. */
public final class FactText {
    private static final int LONGEST_LIST = 24;

    private FactText() {}

    /** For a message, where a long value would hide the point. */
    public static String brief(JsonNode value) {
        return Words.shorten(of(value), 300);
    }

    public static String of(JsonNode value) {
        return value.isContainerNode() ? append(value, new StringBuilder(256)).toString() : value.asText();
    }

    private static StringBuilder append(JsonNode value, StringBuilder text) {
        if (value.isArray()) {
            text.append('[');
            for (int i = 0; i < Math.min(value.size(), LONGEST_LIST); i++) {
                append(value.get(i), text.append(i == 0 ? "" : ", "));
            }
            int more = value.size() - LONGEST_LIST;
            return text.append(more > 0 ? ", and " + Words.number(more) + " more]" : "]");
        }
        if (!value.isObject()) {
            return text.append(value.asText());
        }
        text.append(value.path("type").asText()).append('(');
        if (Pointers.isPointer(value)) {
            return text.append("step ").append(value.path(Pointers.STEP)).append(')');
        }
        String separator = "";
        for (Map.Entry<String, JsonNode> field : value.properties()) {
            if (!field.getKey().equals("type")) {
                append(
                        field.getValue(),
                        text.append(separator).append(field.getKey()).append(": "));
                separator = ", ";
            }
        }
        return text.append(')');
    }
}
