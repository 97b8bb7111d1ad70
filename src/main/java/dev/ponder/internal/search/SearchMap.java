package dev.ponder.internal.search;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.trace.TraceEvent;
import dev.ponder.trace.TraceEvent.Effect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Every state of a search, and the state that it was reached from. A proof keeps neither, so it reads a trace. */
public final class SearchMap implements Consumer<TraceEvent> {
    private final Map<Long, List<JsonNode>> statesByCost = new LinkedHashMap<>();
    private final Map<JsonNode, JsonNode> parents = new HashMap<>();

    @Override
    public void accept(TraceEvent event) {
        if (!(event instanceof TraceEvent.Fired fired)) {
            return;
        }
        for (Effect effect : fired.effects()) {
            JsonNode fact = effect.fact();
            String type = fact.path("type").asText();
            if (effect.kind() == Effect.Kind.INSERTED && type.equals("Layer")) {
                fact.path("states")
                        .forEach(state -> statesByCost
                                .computeIfAbsent(fact.path("cost").asLong(), cost -> new ArrayList<>())
                                .add(state));
            }
            // A move that is let through is deleted and nothing more. One that is banned, or leads nowhere new, has a
            // second effect.
            if (effect.kind() == Effect.Kind.DELETED
                    && type.equals("Move")
                    && fired.effects().size() == 1) {
                parents.put(fact.path("after"), fact.path("before"));
            }
        }
    }

    /** Returns the layers of the search that made a decision, with the states of its plan marked. */
    public ObjectNode toJson(Decision decision) {
        Map<JsonNode, Integer> plan = new HashMap<>();
        decision.proof().stream()
                .filter(step -> step.type().equals("Start") || step.type().equals("Move"))
                .filter(step -> decision.status().equals("solved"))
                .forEach(step ->
                        plan.put(step.fact().path(step.type().equals("Move") ? "after" : "state"), plan.size()));
        Map<JsonNode, Integer> ids = new HashMap<>();
        ObjectNode json = Json.object().put("hash", decision.rules().hash());
        ArrayNode layers = json.putArray("layers");
        statesByCost.forEach((cost, states) -> {
            ArrayNode layer = layers.addObject().put("cost", cost).putArray("states");
            for (JsonNode state : states) {
                layer.addObject()
                        .put("id", ids.size())
                        .put("text", label(state))
                        .put("from", ids.get(parents.get(state)))
                        .put("move", plan.get(state));
                ids.put(state, ids.size());
            }
        });
        return json;
    }

    /** Returns the values alone, which are short enough to draw. */
    private static String label(JsonNode state) {
        JsonNode values = state instanceof ObjectNode fields ? fields.deepCopy().without("type") : state;
        return values.isContainerNode()
                ? String.join(",", values.valueStream().map(FactText::of).toList())
                : values.asText();
    }
}
