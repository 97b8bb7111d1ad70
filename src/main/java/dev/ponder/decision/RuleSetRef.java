package dev.ponder.decision;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which rules made a decision.
 *
 * @param hash of the pack's effective rule text; the same on every machine
 * @param custom the files that are added to, or differ from, the shipped ones
 * @param off the shipped rules that are replaced, removed or turned off
 * @param classes a hash of the user's own Java classes that the rules use, or null if they use none
 * @param recorder the version of the way in which their steps were recorded. It is 1 for the shipped rules
 */
public record RuleSetRef(
        String hash,
        List<String> custom,
        List<String> off,
        @Nullable String classes,
        int recorder) {
    /** How this release records the steps of custom rules. */
    public static final int RECORDER = 2;

    /** For rules that use no classes of the user's. */
    public RuleSetRef(String hash, List<String> custom, List<String> off) {
        this(hash, custom, off, null, 1);
    }

    public RuleSetRef {
        custom = List.copyOf(custom);
        off = List.copyOf(off);
    }

    /** Returns whether these are the shipped rules, untouched. */
    public boolean isShipped() {
        return custom.isEmpty() && off.isEmpty();
    }

    /** Returns them as they appear in a decision's JSON. */
    public JsonNode toJson() {
        ObjectNode node = Json.object().put("hash", hash);
        node.set("custom", Json.texts(custom));
        node.set("off", Json.texts(off));
        if (classes != null) {
            node.put("classes", classes);
        }
        return recorder == 1 ? node : node.put("recorder", recorder);
    }
}
