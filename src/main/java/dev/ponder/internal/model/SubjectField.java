package dev.ponder.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code subject} of a pack.yaml: a type that a problem brings, and the way from it to the field that says whom it is about. */
public record SubjectField(String type, List<String> path) {
    private static final Pattern FORM = Pattern.compile(
            "(?U)((?:[\\w$]+\\.)*?\\p{Lu}[\\w$]*(?:\\.\\p{Lu}[\\w$]*)*|[\\w$]+)\\.([\\w$]+(?:\\.[\\w$]+)*)");

    public static Optional<SubjectField> parse(String text) {
        Matcher parts = FORM.matcher(text);
        return parts.matches()
                ? Optional.of(
                        new SubjectField(parts.group(1), List.of(parts.group(2).split("\\.", -1))))
                : Optional.empty();
    }

    /** Returns its value in each fact of that type. */
    public List<String> valuesIn(JsonNode problem, Predicate<String> isOfType) {
        Map<String, JsonNode> named = new HashMap<>();
        problem.findParents("@id").forEach(object -> named.put(object.get("@id").asText(), object));
        UnaryOperator<JsonNode> resolved = value ->
                value.has("@ref") ? named.getOrDefault(value.get("@ref").asText(), value) : value;
        List<JsonNode> facts = problem.path("facts").valueStream().map(resolved).toList();
        List<JsonNode> own = facts.stream()
                .filter(fact -> isOfType.test(fact.path("type").asText()))
                .toList();
        return own.stream()
                .map(fact -> {
                    JsonNode value = fact;
                    for (String field : path) {
                        value = resolved.apply(value.path(field.equals("type") ? "type_" : field));
                    }
                    return value;
                })
                .filter(value -> value.isValueNode()
                        && !value.isNull()
                        && !value.asText().isBlank())
                .map(value -> plain(value.asText()))
                .distinct()
                .toList();
    }

    /** Returns a subject as the log keeps it, so that two spellings which look alike are one. */
    public static String plain(String subject) {
        return Normalizer.normalize(subject.strip(), Normalizer.Form.NFC);
    }

    public boolean names(Class<?> given) {
        return type.equals(given.getSimpleName()) || type.equals(given.getCanonicalName());
    }
}
