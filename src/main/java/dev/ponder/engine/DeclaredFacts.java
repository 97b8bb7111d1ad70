package dev.ponder.engine;

import static dev.ponder.text.Words.quote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.ponder.error.RuleFailureException;
import dev.ponder.json.Field;
import dev.ponder.json.Json;
import dev.ponder.rules.CompiledRules;
import dev.ponder.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes a problem's {@code facts} into objects of the types that its rules declare {@code @given}. */
final class DeclaredFacts {
    private final CompiledRules rules;
    private final Map<String, Class<?>> types;

    /** One for each rule set, because a mapper remembers the classes that it has met. */
    private final ObjectMapper mapper = JsonMapper.builder()
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    DeclaredFacts(CompiledRules rules) {
        this.rules = rules;
        this.types = rules.givenTypes();
    }

    /** Returns new objects each time, since rules may change them. */
    List<Object> create(List<JsonNode> facts) {
        JsonNode problem = Json.object().set("facts", Json.array().addAll(facts));
        return Field.root(problem, "the problem").get("facts").list(this::create);
    }

    private Object create(Field fact) {
        String name = fact.get("type").text();
        Class<?> type = types.get(name);
        if (type == null) {
            throw fact.get("type")
                    .error("is " + quote(name) + ", which the rules do not declare @given; "
                            + (types.isEmpty()
                                    ? "expected a type from a --rules folder"
                                    : Spelling.hint(name, types.keySet())));
        }
        List<String> names = new ArrayList<>(List.of("type"));
        Snapshot.fieldsOf(type).forEach(field -> names.add(Values.key(field.getName())));
        fact.only(names);
        try {
            Object object = type.getConstructor().newInstance();
            for (java.lang.reflect.Field field : Snapshot.fieldsOf(type)) {
                Field given = fact.get(Values.key(field.getName()));
                if (given.isPresent()) {
                    field.set(object, convert(given, field));
                } else if (!rules.hasDefault(field)) {
                    throw given.expected(expectation(field));
                }
            }
            return object;
        } catch (ReflectiveOperationException e) {
            throw new RuleFailureException("a fact of the type " + name + " cannot be made: " + e, e);
        }
    }

    private Object convert(Field given, java.lang.reflect.Field field) {
        try {
            return mapper.treeToValue(given.node(), mapper.constructType(field.getGenericType()));
        } catch (JsonProcessingException | IllegalArgumentException e) {
            throw given.expected(expectation(field));
        }
    }

    private static String expectation(java.lang.reflect.Field field) {
        return "a value of the type " + field.getType().getSimpleName();
    }
}
