package dev.ponder.internal.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.codec.FactReader;
import dev.ponder.internal.codec.ObjectReader;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.PackFile;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a problem brings for the user's own rules.
 *
 * @param globals an object, or missing
 * @param asOf the time that the rules take for the present
 */
public record Givens(
        List<JsonNode> facts, JsonNode globals, @Nullable Instant asOf) {
    /** Reads the fields that a problem may have in any pack. The facts are as its pack has read them. */
    public static Givens of(List<JsonNode> facts, Field problem) {
        Field globals = problem.get("globals");
        Field asOf = problem.get("asOf");
        return new Givens(
                facts,
                globals.isPresent() ? globals.object() : MissingNode.getInstance(),
                asOf.isPresent() ? FactReader.instant(asOf) : null);
    }

    public static Givens of(List<JsonNode> facts) {
        return new Givens(facts, MissingNode.getInstance(), null);
    }

    /** Returns them with defaults filled in, and with the present if the rules go by the clock, so that a replay is the same. */
    Givens understoodBy(LoadedRules rules) {
        Instant time = asOf == null && rules.usesClock ? Instant.ofEpochMilli(System.currentTimeMillis()) : asOf;
        List<String> wanted = rules.globals(PackFile.Supply.GIVEN);
        Field given = globalsField().only(wanted);
        if (facts.isEmpty() && wanted.isEmpty()) {
            return new Givens(facts, MissingNode.getInstance(), time);
        }
        ObjectNode filled = Json.object();
        if (!wanted.isEmpty()) {
            ObjectReader reader = rules.facts().begin();
            reader.facts(facts);
            for (String name : wanted) {
                reader.value(given.get(name), rules.typeOfGlobal(name));
                filled.set(name, reader.withDefaults(given.get(name).node()));
            }
        }
        return new Givens(rules.facts().understand(facts), wanted.isEmpty() ? MissingNode.getInstance() : filled, time);
    }

    Field globalsField() {
        return Field.root(Json.object().set("globals", globals.isObject() ? globals : Json.object()), "the problem")
                .get("globals");
    }

    /** Adds them to the rest of a problem. */
    public ObjectNode addTo(ObjectNode problem) {
        if (!facts.isEmpty()) {
            problem.putArray("facts").addAll(facts);
        }
        if (globals.isObject()) {
            problem.set("globals", globals);
        }
        return asOf == null ? problem : problem.put("asOf", asOf.toString());
    }
}
