package dev.ponder.internal.inquiry;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.explain.WhyNot;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A problem with some changes.
 *
 * @param changes by their pointers. A fact that is left out has a missing value
 */
record Amendment(JsonNode original, Map<String, JsonNode> changes) {
    Amendment with(String pointer, JsonNode value) {
        Map<String, JsonNode> more = new LinkedHashMap<>(changes);
        more.put(pointer, value);
        return new Amendment(original, more);
    }

    Amendment without(String pointer) {
        Map<String, JsonNode> fewer = new LinkedHashMap<>(changes);
        fewer.remove(pointer);
        return new Amendment(original, fewer);
    }

    /** Returns where each fact that is kept stood. */
    List<Integer> positions() {
        return IntStream.range(0, original.path("facts").size())
                .filter(i -> !changes.getOrDefault("/facts/" + i, original).isMissingNode())
                .boxed()
                .toList();
    }

    JsonNode problem() {
        ObjectNode problem = original.deepCopy();
        changes.forEach((pointer, value) -> {
            JsonPointer place = JsonPointer.compile(pointer);
            if (problem.at(place.head()) instanceof ObjectNode fields) {
                fields.set(place.last().getMatchingProperty(), value);
            } else if (!value.isMissingNode()) {
                ((ArrayNode) problem.at(place.head())).set(place.last().getMatchingIndex(), value);
            }
        });
        return leavesOut()
                ? problem.set(
                        "facts",
                        Json.array()
                                .addAll(positions().stream()
                                        .map(problem.path("facts")::get)
                                        .toList()))
                : problem;
    }

    private boolean leavesOut() {
        return changes.values().stream().anyMatch(JsonNode::isMissingNode);
    }

    /** To leave facts out is to give the list anew. */
    List<WhyNot.Change> list() {
        return Stream.concat(
                        changes.entrySet().stream()
                                .filter(change -> !change.getValue().isMissingNode())
                                .map(change -> new WhyNot.Change(change.getKey(), change.getValue())),
                        Stream.of("/facts")
                                .filter(any -> leavesOut())
                                .map(pointer ->
                                        new WhyNot.Change(pointer, problem().get("facts"))))
                .toList();
    }

    /** Returns such as "With an income of 2400 and without Debt(owed: 5)". */
    String words() {
        Map<String, List<String>> byFact = changes.keySet().stream()
                .collect(Collectors.groupingBy(
                        pointer -> pointer.replaceFirst("^(/facts/\\d+|/globals).*", "$1"),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return Words.capitalize(Words.and(byFact.entrySet().stream()
                .map(each -> wordsFor(each.getKey(), each.getValue()))
                .toList()));
    }

    private String wordsFor(String place, List<String> pointers) {
        JsonNode fact = original.at(place);
        if (fact.isValueNode()) {
            return "with " + place.substring(1) + " set to " + FactText.of(Objects.requireNonNull(changes.get(place)));
        }
        if (pointers.contains(place)) {
            return "without " + FactText.brief(fact);
        }
        List<String> fields = pointers.stream()
                .map(pointer -> {
                    String field = pointer.substring(place.length() + 1).replace('/', '.');
                    JsonNode value = Objects.requireNonNull(changes.get(pointer));
                    return (value.isNumber() && !field.matches(".*(ed|[^s]s)")
                                    ? WantedFact.withArticle(field) + " of "
                                    : field + " set to ")
                            + FactText.of(value);
                })
                .toList();
        List<JsonNode> alike = original.path("facts")
                .valueStream()
                .filter(other -> other.path("type").equals(fact.path("type")))
                .toList();
        // One field is enough to tell it from the others, if they all differ in that.
        JsonNode which = fact.propertyStream()
                .filter(field -> alike.stream()
                                .filter(other -> field.getValue().equals(other.get(field.getKey())))
                                .count()
                        == 1)
                .findFirst()
                .map(field -> Json.object()
                        .<ObjectNode>set("type", fact.get("type"))
                        .<JsonNode>set(field.getKey(), field.getValue()))
                .orElse(fact);
        return "with " + Words.and(fields) + (alike.size() > 1 ? " in " + FactText.brief(which) : "");
    }
}
