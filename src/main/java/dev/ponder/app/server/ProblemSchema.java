package dev.ponder.app.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.codec.FactSchema;
import dev.ponder.internal.io.Resources;
import dev.ponder.internal.json.Json;
import java.lang.reflect.Type;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;

/** A pack's problem in JSON Schema. A puzzle's own fields are taken from openapi.json, where {@code x-packs} says whose each is. */
final class ProblemSchema {
    private static final String COMPONENTS = "#/components/schemas/";
    private static final JsonNode SCHEMAS = Uncheck.get(
                    () -> Json.mapper().readTree(Resources.text(ProblemSchema.class, "openapi.json")))
            .at(COMPONENTS.substring(1, COMPONENTS.length() - 1));

    private ProblemSchema() {}

    static ObjectNode of(LoadedPack pack) {
        ObjectNode schema = Json.object()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", pack.name())
                .put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        if (!pack.pack().spec().own()) {
            SCHEMAS.at("/Problem/properties").forEachEntry((name, field) -> {
                if (field.path("x-packs").valueStream().map(JsonNode::asText).anyMatch(pack.name()::equals)) {
                    properties.set(name, spelledOut(field.<ObjectNode>deepCopy().without("x-packs")));
                }
            });
        }
        FactSchema facts = new FactSchema(pack.rules().facts());
        properties.set("facts", facts.facts());
        Map<String, Type> globals = pack.rules().givenGlobals();
        if (!globals.isEmpty()) {
            properties.set("globals", facts.globals(globals));
            schema.putArray("required").add("globals");
        }
        properties.putObject("asOf").put("type", "string").put("format", "date-time");
        return schema.put("additionalProperties", false).set("$defs", facts.definitions());
    }

    /** Puts each component in the place of its reference, so that none can clash with a type of the user's. */
    private static JsonNode spelledOut(JsonNode schema) {
        for (JsonNode holder : schema.findParents("$ref")) {
            String name = ((ObjectNode) holder).remove("$ref").asText().substring(COMPONENTS.length());
            ((ObjectNode) holder)
                    .setAll((ObjectNode) spelledOut(SCHEMAS.get(name).deepCopy()));
        }
        return schema;
    }
}
