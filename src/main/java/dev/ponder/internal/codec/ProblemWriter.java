package dev.ponder.internal.codec;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.internal.json.Json;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a program's objects as a problem, which {@link ObjectReader} makes into objects like them. */
public final class ProblemWriter {
    private final IdentityHashMap<Object, ObjectNode> written = new IdentityHashMap<>();
    private int ids;

    private ProblemWriter() {}

    public static ObjectNode problem(List<?> facts, Map<String, ?> globals) {
        ProblemWriter writer = new ProblemWriter();
        ObjectNode problem = Json.object();
        ArrayNode list = problem.putArray("facts");
        for (Object fact : facts) {
            JsonNode json = writer.value(fact, 0);
            list.add(
                    isPlain(fact)
                            ? Json.object()
                                    .put("type", fact.getClass().getSimpleName())
                                    .set("value", json)
                            : json);
        }
        return globals.isEmpty() ? problem : problem.set("globals", writer.value(new TreeMap<>(globals), 0));
    }

    private static boolean isPlain(Object value) {
        return value instanceof Enum || FactClass.isPlatform(value.getClass());
    }

    private JsonNode value(@Nullable Object value, int depth) {
        if (depth > StreamReadConstraints.DEFAULT_MAX_DEPTH) {
            throw new LimitException(
                    "a fact nests deeper than the limit of 1,000; expected the inner facts first in the list");
        }
        if (value == null) {
            return NullNode.getInstance();
        }
        if (value instanceof Collection<?> items) {
            return Json.array()
                    .addAll(items.stream().map(item -> value(item, depth + 1)).toList());
        }
        if (value instanceof Object[] items) {
            return value(Arrays.asList(items), depth);
        }
        if (value instanceof Map<?, ?> map) {
            ObjectNode entries = Json.object();
            map.forEach((key, item) -> entries.set(value(key, depth + 1).asText(), value(item, depth + 1)));
            return entries;
        }
        return isPlain(value) || value.getClass().isArray()
                ? FactWriter.json(Snapshot.of(value))
                : object(value, depth);
    }

    private JsonNode object(Object object, int depth) {
        ObjectNode earlier = written.get(object);
        if (earlier != null) {
            if (!earlier.has(ObjectReader.ID)) {
                earlier.put(ObjectReader.ID, Integer.toString(++ids));
            }
            return Json.object().set(ObjectReader.REF, earlier.get(ObjectReader.ID));
        }
        FactClass type = FactClass.of(object.getClass());
        if (type.hidesFields()) {
            throw new BadInputException(
                    "the class " + object.getClass().getName()
                            + " has a field with no accessor, which a problem would lose; expected a getter for it, or the problem as JSON");
        }
        ObjectNode json = Json.object().put("type", object.getClass().getSimpleName());
        written.put(object, json);
        type.fields()
                .forEach(field -> json.set(FactClass.Property.key(field.name()), value(field.get(object), depth + 1)));
        return json;
    }
}
