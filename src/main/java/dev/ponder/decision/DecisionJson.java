package dev.ponder.decision;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.ponder.error.LimitException;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.json.Pointers;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A decision's JSON form. It is written a step at a time, because a proof can be very long. */
final class DecisionJson {
    private DecisionJson() {}

    static void write(Decision decision, Writer out) throws IOException {
        boolean own = !decision.rules().isShipped();
        if (own) {
            requireReadable(decision);
        }
        try (JsonGenerator json = Json.mapper().createGenerator(out)) {
            // Left to itself, the generator would set one of these up for every step.
            SerializerProvider trees = Json.mapper().getSerializerProviderInstance();
            json.writeStartObject();
            json.writeNumberField(
                    "format",
                    own && decision.proof().stream().anyMatch(step -> Pointers.hasAny(step.fact()))
                            ? Decision.FORMAT_WITH_POINTERS
                            : Decision.FORMAT);
            json.writeStringField("pack", decision.pack());
            json.writeObjectField("rules", decision.rules().toJson());
            json.writeObjectField("problem", decision.problem());
            json.writeObjectField("answer", decision.answer());
            json.writeArrayFieldStart("proof");
            for (Step step : decision.proof()) {
                step.toJson().serialize(json, trees);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    /** Found only while writing, this would leave half a decision behind. */
    private static void requireReadable(Decision decision) {
        int most = StreamReadConstraints.DEFAULT_MAX_DEPTH;
        if (nestsDeeper(decision.problem(), most - 1)
                || nestsDeeper(decision.answer(), most - 1)
                || decision.proof().stream().anyMatch(step -> nestsDeeper(step.fact(), most - 3))) {
            throw new LimitException("the decision nests deeper than the limit of " + Words.number(most)
                    + ", so it could not be read back");
        }
    }

    private static boolean nestsDeeper(JsonNode value, int levels) {
        for (JsonNode part : value) {
            if (levels <= 0 || (part.isContainerNode() && nestsDeeper(part, levels - 1))) {
                return true;
            }
        }
        return levels <= 0 && value.isContainerNode();
    }

    static Decision read(Field json) {
        Field rules = json.get("rules");
        List<Step> proof = json.get("proof").list(DecisionJson::readStep);
        if (proof.isEmpty()) {
            throw json.get("proof").expected("at least a verdict");
        }
        RuleSetRef ref = new RuleSetRef(
                rules.get("hash").text(),
                rules.get("custom").list(Field::text),
                rules.get("off").list(Field::text),
                rules.get("classes").isPresent() ? rules.get("classes").text() : null,
                rules.get("recorder").or(1, Field::integer));
        String pack = json.get("pack").text();
        return new Decision(
                pack, ref, json.get("problem").object(), json.get("answer").object(), proof);
    }

    private static Step readStep(Field step) {
        Field fact = step.get("fact");
        Field rule = step.get("rule");
        if (fact.get("type").text().isEmpty()) {
            throw fact.get("type").expected("the name of a type");
        }
        return new Step(
                step.get("id").integer(),
                fact.object(),
                step.get("from").items().stream().map(Field::integer).toList(),
                step.get("absent").items().stream().map(Field::text).toList(),
                rule.isPresent()
                        ? new RuleRef(
                                rule.get("name").text(),
                                rule.get("file").text(),
                                rule.get("line").integer(),
                                rule.get("sheet").isPresent()
                                        ? rule.get("sheet").text()
                                        : null)
                        : null,
                step.get("text").text(),
                step.get("checks").items().stream().map(Field::text).toList());
    }
}
