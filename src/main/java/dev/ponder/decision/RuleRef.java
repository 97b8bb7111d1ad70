package dev.ponder.decision;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * A rule and where it stands.
 *
 * @param file relative to its rules folder, with forward slashes
 * @param line of the {@code rule} keyword, from 1, or in a decision table the row
 * @param sheet null but in a decision table
 */
public record RuleRef(
        String name, String file, int line, @Nullable String sheet) {
    /** For a rule in DRL. */
    public RuleRef(String name, String file, int line) {
        this(name, file, line, null);
    }

    /** Returns {@code coins/marks.drl:12}, or {@code loans/rates.drl.xlsx, Rates row 14}. */
    public String place() {
        return sheet == null ? file + ":" + line : file + ", " + sheet + " row " + line;
    }

    /** Returns {@code the rule "Name" (coins/marks.drl:12)}, for a sentence. */
    public String describe() {
        return "the rule \"" + name + "\" (" + place() + ")";
    }

    /** Returns the rule as it appears in a decision's JSON. */
    public JsonNode toJson() {
        ObjectNode json = Json.object().put("name", name).put("file", file).put("line", line);
        return sheet == null ? json : json.put("sheet", sheet);
    }
}
