package dev.ponder.internal.codec;

import static dev.ponder.internal.text.Words.quote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Bound;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes a problem's {@code facts} into objects of the types that its rules declare {@code @given}. */
public final class FactReader {
    private final Map<FactType, Class<?>> declared;
    private final Map<String, Class<?>> types = new TreeMap<>();

    /** One for each rule set, because a mapper and its type factory remember the classes that they have met. */
    private final ObjectMapper mapper = JsonMapper.builder()
            .typeFactory(TypeFactory.createDefaultInstance())
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .build();

    public FactReader(Map<FactType, Class<?>> declared) {
        this.declared = declared;
        declared.forEach((type, made) -> {
            if (type.given()) {
                types.put(type.name(), made);
            }
        });
    }

    /** Returns new objects each time, since rules may change them. */
    public List<Object> create(List<JsonNode> facts) {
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
                                    ? "expected a type that a --rules folder declares so"
                                    : Spelling.hint(name, types.keySet())));
        }
        return create(fact, type);
    }

    private Object create(Field fact, Class<?> type) {
        List<String> names = new ArrayList<>(List.of("type"));
        FactClass.of(type).fields().forEach(field -> names.add(FactClass.Property.key(field.name())));
        fact.only(names);
        if (!fact.get("type").or(type.getSimpleName(), Field::text).equals(type.getSimpleName())) {
            throw fact.get("type").expected(quote(type.getSimpleName()));
        }
        try {
            Object object = type.getConstructor().newInstance();
            for (FactClass.Property field : FactClass.of(type).fields()) {
                Field given = fact.get(FactClass.Property.key(field.name()));
                if (given.isPresent() || !hasDefault(field)) {
                    field.set(
                            object,
                            convert(given, mapper.constructType(field.declared().getGenericType())));
                    declarationOf(field).forEach(declared -> requireWithin(declared.bounds(), given));
                }
            }
            return object;
        } catch (ReflectiveOperationException e) {
            throw new RuleFailureException("a fact of the type " + type.getSimpleName() + " cannot be made: " + e, e);
        }
    }

    /** Reflection cannot tell a default of 0 from none. */
    private boolean hasDefault(FactClass.Property field) {
        return declarationOf(field).anyMatch(each -> each.initial() != null);
    }

    private Stream<FactType.Property> declarationOf(FactClass.Property field) {
        return fieldsOf(field.declared().getDeclaringClass())
                .filter(each -> each.name().equals(field.name()));
    }

    /** The bounds of a list are those of each item. */
    private static void requireWithin(List<Bound> bounds, Field given) {
        for (Bound bound : bounds) {
            if (given.node().isArray()) {
                given.items().forEach(item -> requireWithin(List.of(bound), item));
            } else if (!bound.allows(given.node())) {
                throw given.expected(bound.expectation());
            }
        }
    }

    private Stream<FactType.Property> fieldsOf(Class<?> type) {
        return declared.entrySet().stream()
                .filter(made -> made.getValue() == type)
                .flatMap(made -> made.getKey().fields().stream());
    }

    private Object convert(Field given, JavaType type) {
        if (!given.isPresent()) {
            throw given.expected(expectation(type));
        }
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(given.node().toString())) {
            throw given.error("has half of a surrogate pair in it; expected valid Unicode");
        }
        if (fieldsOf(type.getRawClass()).findAny().isPresent()) {
            return create(given, type.getRawClass());
        }
        if ((type.hasRawClass(List.class) || type.hasRawClass(Set.class))
                && !type.getContentType().isJavaLangObject()) {
            List<Object> items = given.list(item -> convert(item, type.getContentType()));
            return type.hasRawClass(Set.class) ? new LinkedHashSet<>(items) : items;
        }
        // Ponder's own enums are written by their labels.
        Optional<Object> labelled = Stream.<Object>of(
                        type.isEnumType() ? type.getRawClass().getEnumConstants() : new Object[0])
                .filter(constant -> FactWriter.json(Snapshot.of(constant)).equals(given.node()))
                .findFirst();
        try {
            Object value = labelled.isPresent() ? labelled.get() : mapper.treeToValue(given.node(), type);
            requireFaithful(given, type);
            return value;
        } catch (JsonProcessingException | IllegalArgumentException | ArithmeticException e) {
            throw given.expected(expectation(type));
        }
    }

    /** Jackson wraps 200 round to a byte of -56, and takes 1e999 and "NaN" for doubles. */
    private static void requireFaithful(Field given, JavaType type) {
        JsonNode node = given.node();
        JavaType content = type.isContainerType() ? type.getContentType() : TypeFactory.unknownType();
        if (node.isArray()) {
            given.items().forEach(item -> requireFaithful(item, content));
        } else if (node.isObject()) {
            node.fieldNames().forEachRemaining(name -> requireFaithful(given.get(name), content));
        } else if (given.isPresent()) {
            NumberRange.of(type.getRawClass())
                    .filter(range -> !range.holds(node))
                    .ifPresent(range -> {
                        throw given.expected(range.words());
                    });
        }
    }

    private static String expectation(JavaType type) {
        return type.isEnumType()
                ? Words.or(Arrays.stream(type.getRawClass().getEnumConstants())
                        .map(constant -> ((Enum<?>) constant).name())
                        .toList())
                : "a value of the type " + type.getRawClass().getSimpleName();
    }
}
