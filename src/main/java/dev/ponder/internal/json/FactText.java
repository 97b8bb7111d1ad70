package dev.ponder.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.text.Words;
import java.util.StringJoiner;

/** Shows a fact's JSON on one line, for a person: {@code Genuine(coin: A)}. */
public final class FactText {
    private static final int LONGEST_LIST = 24;

    private FactText() {}

    /** For a message, where a long value would hide the point. */
    public static String brief(JsonNode value) {
        return Words.shorten(of(value), 300);
    }

    public static String of(JsonNode value) {
        if (value.isArray()) {
            StringJoiner items = new StringJoiner(", ", "[", "]");
            value.valueStream().limit(LONGEST_LIST).forEach(item -> items.add(of(item)));
            if (value.size() > LONGEST_LIST) {
                items.add("and " + Words.number(value.size() - LONGEST_LIST) + " more");
            }
            return items.toString();
        }
        if (Pointers.isPointer(value)) {
            return value.path("type").asText() + "(step " + value.path(Pointers.STEP) + ")";
        }
        if (value.isObject()) {
            StringJoiner fields = new StringJoiner(", ", value.path("type").asText() + "(", ")");
            value.forEachEntry((name, field) -> {
                if (!name.equals("type")) {
                    fields.add(name + ": " + of(field));
                }
            });
            return fields.toString();
        }
        return value.asText();
    }
}
