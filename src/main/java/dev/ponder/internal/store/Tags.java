package dev.ponder.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.PonderException;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.internal.json.Json;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a record is found by, beyond its own columns.
 *
 * @param fired the rules that fired, but for those in {@code rules_used}
 */
public record Tags(List<String> subjects, List<String> concluded, List<String> fired) {
    static final Tags NONE = new Tags(List.of(), List.of(), List.of());

    public static List<String> typesIn(JsonNode answer) {
        return answer.path("facts")
                .valueStream()
                .map(fact -> fact.path("type").asText())
                .distinct()
                .toList();
    }

    /** What cannot be read is none: its record does not match its hash. */
    static JsonNode parsed(String json) {
        try {
            return SavedDecisions.parse(json);
        } catch (PonderException damaged) {
            return MissingNode.getInstance();
        }
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    /** A record of schema 1 has no such column, so its decision is read if it can have concluded anything. */
    public static Tags of(RecordHeader record, Supplier<String> decision) {
        String stored = record.labels().tags();
        if (stored == null) {
            return record.labels().status().equals("concluded")
                    ? new Tags(List.of(), typesIn(parsed(decision.get()).path("answer")), List.of())
                    : NONE;
        }
        JsonNode json = parsed(stored);
        return new Tags(texts(json.path("subjects")), texts(json.path("concluded")), texts(json.path("fired")));
    }

    public List<String> allFiredIn(RecordHeader.Labels labels) {
        return Stream.concat(texts(parsed(labels.rulesUsed())).stream(), fired.stream())
                .distinct()
                .toList();
    }

    String stored() {
        ObjectNode json = Json.object();
        List.of(Map.entry("subjects", subjects), Map.entry("concluded", concluded), Map.entry("fired", fired)).stream()
                .filter(each -> !each.getValue().isEmpty())
                .forEach(each -> json.set(each.getKey(), Json.texts(each.getValue())));
        return json.toString();
    }
}
