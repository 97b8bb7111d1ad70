package dev.ponder.decision;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a proof: a given, or a fact that a rule drew from earlier steps.
 *
 * @param id its number in the proof, from 1
 * @param fact an object with the fact's {@code type} and its fields as they were then
 * @param from the ids of its premises; empty for a given
 * @param absent the patterns that nothing matched when the rule fired
 * @param rule null for a given
 * @param text the step as a sentence
 * @param checks the tests that its rule made and the totals that it took, with their values, as far as the sentence may not show them
 */
public record Step(
        int id,
        JsonNode fact,
        List<Integer> from,
        List<String> absent,
        @Nullable RuleRef rule,
        String text,
        List<String> checks) {
    /** For a step with no checks. */
    public Step(int id, JsonNode fact, List<Integer> from, List<String> absent, @Nullable RuleRef rule, String text) {
        this(id, fact, from, absent, rule, text, List.of());
    }

    public Step {
        checks = List.copyOf(checks);
        from = List.copyOf(from);
        absent = List.copyOf(absent);
    }

    /** Returns the name of the fact's type. */
    public String type() {
        return fact.path("type").asText();
    }

    /** Returns whether this step is part of the problem, and so needs no rule. */
    public boolean isGiven() {
        return rule == null;
    }

    /** Returns the step as it appears in a decision's JSON. */
    public JsonNode toJson() {
        ObjectNode node = Json.object().put("id", id);
        node.set("fact", fact);
        if (rule != null) {
            node.set("from", Json.integers(from));
            if (!absent.isEmpty()) {
                node.set("absent", Json.texts(absent));
            }
            node.set("rule", rule.toJson());
        }
        node.put("text", text);
        return checks.isEmpty() ? node : node.set("checks", Json.texts(checks));
    }
}
