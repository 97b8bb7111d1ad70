package dev.ponder.decision;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.json.Json;

/**
 * A rule and where it stands.
 *
 * @param file relative to its rules folder, with forward slashes
 * @param line of the {@code rule} keyword, from 1
 */
public record RuleRef(String name, String file, int line) {
    /** Returns {@code coins/marks.drl:12}. */
    public String place() {
        return file + ":" + line;
    }

    /** Returns {@code the rule "Name" (coins/marks.drl:12)}, for a sentence. */
    public String describe() {
        return "the rule \"" + name + "\" (" + place() + ")";
    }

    /** Returns the rule as it appears in a decision's JSON. */
    public JsonNode toJson() {
        return Json.object().put("name", name).put("file", file).put("line", line);
    }
}
