package dev.ponder.explain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.RuleRef;
import dev.ponder.internal.json.Json;
import java.util.List;

/**
 * What kept some rules from giving something.
 *
 * @param blocked the tests that failed, nearest miss first
 * @param wouldTake changes to the problem which, made in order, were seen to bring it about. Empty if none were found
 */
public record WhyNot(List<Blocked> blocked, List<Change> wouldTake) {
    /** A test that failed. The values are an object with what it names, each under its name there. */
    public record Blocked(RuleRef rule, String test, JsonNode values) {}

    /** A new value for the place in the problem that a JSON Pointer names. */
    public record Change(String pointer, JsonNode value) {}

    public WhyNot {
        blocked = List.copyOf(blocked);
        wouldTake = List.copyOf(wouldTake);
    }

    JsonNode blockedJson() {
        return Json.array()
                .addAll(blocked.stream()
                        .map(each -> Json.object()
                                .<ObjectNode>set("rule", each.rule.toJson())
                                .put("test", each.test)
                                .<JsonNode>set("values", each.values))
                        .toList());
    }

    JsonNode wouldTakeJson() {
        return Json.array()
                .addAll(wouldTake.stream()
                        .map(each -> Json.object().put("pointer", each.pointer).<JsonNode>set("value", each.value))
                        .toList());
    }
}
