package dev.ponder.decision;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.json.Json;
import java.io.IOException;
import java.io.Writer;

/** Writes a decision's JSON, a step at a time. */
final class DecisionWriter {
    private DecisionWriter() {}

    static void write(Decision decision, Writer out) throws IOException {
        try (JsonGenerator json = Json.mapper().createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("format", Decision.FORMAT);
            json.writeStringField("pack", decision.pack());
            json.writeObjectField("rules", tree(decision.rules()));
            json.writeObjectField("problem", decision.problem());
            json.writeObjectField("answer", decision.answer());
            json.writeArrayFieldStart("proof");
            for (Step step : decision.proof()) {
                json.writeTree(tree(step));
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    private static ObjectNode tree(RuleSetRef rules) {
        ObjectNode node = Json.object().put("hash", rules.hash());
        node.set("custom", Json.texts(rules.custom()));
        node.set("off", Json.texts(rules.off()));
        return node;
    }

    private static ObjectNode tree(Step step) {
        ObjectNode node = Json.object().put("id", step.id());
        node.set("fact", step.fact());
        RuleRef rule = step.rule();
        if (rule != null) {
            node.set("from", Json.integers(step.from()));
            if (!step.absent().isEmpty()) {
                node.set("absent", Json.texts(step.absent()));
            }
            node.set("rule", rule.toJson());
        }
        return node.put("text", step.text());
    }
}
