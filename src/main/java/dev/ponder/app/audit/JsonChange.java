package dev.ponder.app.audit;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.check.Differences;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A value that differs between two documents. One that a document lacks is missing there. */
record JsonChange(JsonPointer pointer, JsonNode before, JsonNode after) {
    static List<JsonChange> between(JsonNode before, JsonNode after) {
        return at(JsonPointer.empty(), before, after).toList();
    }

    private static Stream<JsonChange> at(JsonPointer pointer, JsonNode before, JsonNode after) {
        if (Differences.alike(before, after)) {
            return Stream.empty();
        }
        if (before.isObject() && after.isObject() && before.path("type").equals(after.path("type"))) {
            return Stream.concat(before.propertyStream(), after.propertyStream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    .flatMap(name -> at(pointer.appendProperty(name), before.path(name), after.path(name)));
        }
        return before.isArray() && after.isArray()
                ? IntStream.range(0, Math.max(before.size(), after.size()))
                        .boxed()
                        .flatMap(i -> at(pointer.appendIndex(i), before.path(i), after.path(i)))
                : Stream.of(new JsonChange(pointer, before, after));
    }

    /** Returns the later document with just this change taken back. */
    JsonNode undoneIn(JsonNode later) {
        JsonNode copy = later.deepCopy();
        JsonPointer last = pointer.last();
        if (copy.at(pointer.head()) instanceof ObjectNode fields) {
            fields.remove(last.getMatchingProperty());
            if (!before.isMissingNode()) {
                fields.set(last.getMatchingProperty(), before);
            }
        } else if (copy.at(pointer.head()) instanceof ArrayNode items) {
            items.remove(last.getMatchingIndex());
            if (!before.isMissingNode()) {
                items.insert(last.getMatchingIndex(), before);
            }
        }
        return copy;
    }

    String words() {
        return pointer + ": " + wordsFor(before) + ", and then " + wordsFor(after);
    }

    private static String wordsFor(JsonNode value) {
        return value.isMissingNode() ? "none" : Words.shorten(FactText.of(value), 200);
    }

    JsonNode toJson() {
        ObjectNode json = Json.object().put("pointer", pointer.toString());
        if (!before.isMissingNode()) {
            json.set("before", before);
        }
        return after.isMissingNode() ? json : json.set("after", after);
    }
}
