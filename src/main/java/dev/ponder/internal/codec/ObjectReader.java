package dev.ponder.internal.codec;

import static dev.ponder.internal.text.Words.quote;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Blanks;
import dev.ponder.internal.model.Bound;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.numbers.Numbers;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the objects of one problem. An {@code @ref} is the very object that an earlier {@code @id} named. */
public final class ObjectReader {
    static final String ID = "@id";
    static final String REF = "@ref";

    private final FactReader types;
    private final Map<String, Object> named = new HashMap<>();
    private final IdentityHashMap<JsonNode, Object> made = new IdentityHashMap<>();

    ObjectReader(FactReader types) {
        this.types = types;
    }

    public List<Object> facts(List<JsonNode> facts) {
        JsonNode problem = Json.object().set("facts", Json.array().addAll(facts));
        return Field.root(problem, "the problem").get("facts").list(this::fact);
    }

    private Object fact(Field fact) {
        if (fact.object().has(REF)) {
            return referredTo(fact, Object.class);
        }
        Class<?> type = types.givenType(fact.get("type"));
        // Drools lets a program insert a bare text or number.
        return isPlain(type) ? value(fact.only("type", "value").get("value"), type) : object(fact, type);
    }

    public Object value(Field given, Type type) {
        return value(given, types.values.mapper.constructType(type), false);
    }

    static boolean isPlain(Class<?> type) {
        return FactClass.isPlatform(type) || type.isEnum();
    }

    /** Where it is strict, no part of the value may be null. */
    private Object value(Field given, JavaType type, boolean strict) {
        JsonNode node = given.node();
        if (!given.isPresent()) {
            throw given.expected(PlainValues.expectation(type));
        }
        if (node.isTextual() && TypedText.hasHalfAPair(node.asText())) {
            throw given.error("has half of a surrogate pair in it; expected valid Unicode");
        }
        Class<?> raw = type.getRawClass();
        Object common = PlainValues.ofCommonKind(node, raw);
        if (common != null) {
            return common;
        }
        if (node.has(REF)) {
            return referredTo(given, raw);
        }
        boolean open = type.isJavaLangObject();
        if (open
                ? !strict
                        && node.has("type")
                        && types.subtypeOf(raw, node.get("type").asText()).isPresent()
                : !isPlain(raw) && !type.isContainerType()) {
            return object(given, given.get("type").isPresent() ? subtype(given.get("type"), raw) : raw);
        }
        if (strict && (open || (type.isContainerType() && type.getContentType().isJavaLangObject()))) {
            return types.values.read(given, type);
        }
        if (type.isArrayType() || type.isCollectionLikeType() || (open && node.isArray())) {
            return items(given, type, strict);
        }
        if (type.isMapLikeType() || (open && node.isObject())) {
            return entries(given, type, strict);
        }
        // A rule that is written for Drools casts such a number to Double.
        boolean fraction =
                open && node.isFloatingPointNumber() && Numbers.equal(node.decimalValue(), node.doubleValue());
        return fraction ? node.doubleValue() : types.values.read(given, type);
    }

    private @Nullable Object part(Field given, JavaType type, boolean strict) {
        return given.isPresent() || strict || type.isPrimitive() ? value(given, type, strict) : null;
    }

    @SuppressWarnings("unchecked") // Its items have been read as the type says.
    private Object items(Field given, JavaType type, boolean strict) {
        JavaType item = type.isContainerType() ? type.getContentType() : type;
        List<@Nullable Object> items = new ArrayList<>();
        given.list(each -> items.add(part(each, item, strict)));
        if (type.isArrayType()) {
            Object array = Array.newInstance(item.getRawClass(), items.size());
            IntStream.range(0, items.size()).forEach(i -> Array.set(array, i, items.get(i)));
            return array;
        }
        Collection<@Nullable Object> whole =
                (Collection<@Nullable Object>) empty(given, type.isContainerType() ? type.getRawClass() : List.class);
        whole.addAll(items);
        return whole;
    }

    @SuppressWarnings("unchecked") // Likewise.
    private Object entries(Field given, JavaType type, boolean strict) {
        Map<Object, @Nullable Object> whole =
                (Map<Object, @Nullable Object>) empty(given, type.isContainerType() ? type.getRawClass() : Map.class);
        JavaType keys = types.values
                .mapper
                .getTypeFactory()
                .constructMapType(
                        HashMap.class, type.isContainerType() ? type.getKeyType() : type, TypeFactory.unknownType());
        given.object().fieldNames().forEachRemaining(name -> {
            try {
                Map<?, ?> one = types.values.mapper.convertValue(Json.object().putNull(name), keys);
                whole.put(
                        one.keySet().iterator().next(),
                        part(given.get(name), type.isContainerType() ? type.getContentType() : type, strict));
            } catch (IllegalArgumentException e) {
                throw given.get(name)
                        .error("has a key of the wrong kind; expected " + PlainValues.expectation(keys.getKeyType()));
            }
        });
        return whole;
    }

    private static Object empty(Field given, Class<?> type) {
        if (!Blanks.canMake(PackFile.Supply.RESULT, type)) {
            throw given.error("is a " + type.getName()
                    + ", which cannot be made; expected a field that is a List, a Set or a Map");
        }
        return Blanks.make(PackFile.Supply.RESULT, type);
    }

    private Class<?> subtype(Field name, Class<?> type) {
        return types.subtypeOf(type, name.text())
                .orElseThrow(() -> name.expected(quote(type.getSimpleName())
                        + (FactClass.of(type).field("type").isPresent() ? ", and its own field as type_" : "")));
    }

    private Object referredTo(Field reference, Class<?> type) {
        Field name = reference.only(REF, "type").get(REF);
        Object found = named.get(name.asName());
        if (found == null) {
            throw name.expected("the @id of an earlier object");
        }
        if (!type.isInstance(found)) {
            throw name.expected("the @id of a " + type.getSimpleName() + ", and that is a "
                    + found.getClass().getSimpleName());
        }
        return found;
    }

    private Object object(Field json, Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw json.get("type").expected("the name of a class that is a kind of " + type.getSimpleName());
        }
        Binding binding = types.bindingOf(type);
        json.only(
                json.object().has(ID)
                        ? Stream.concat(binding.keys.stream(), Stream.of(ID)).toList()
                        : binding.keys);
        List<String> names = FactClass.of(type).names();
        // The constructor's arguments are read before the object is made, and no field is read twice.
        Map<String, Optional<Object>> taken = new HashMap<>();
        try {
            Object object = binding.instances()
                    .make(field -> taken.computeIfAbsent(
                            field.name(), name -> read(json, binding.slots.get(names.indexOf(name)))));
            if (json.get(ID).isPresent() && named.putIfAbsent(json.get(ID).asName(), object) != null) {
                throw json.get(ID).expected("a name that no earlier object has");
            }
            for (Binding.Slot slot : type.isRecord() ? List.<Binding.Slot>of() : binding.slots) {
                FactClass.Property field = slot.field();
                Optional<Object> value = taken.containsKey(field.name()) ? taken.get(field.name()) : read(json, slot);
                boolean emptied = value.isEmpty()
                        && json.node().path(slot.key()).isNull()
                        && !slot.strict()
                        && !slot.type().isPrimitive();
                // A setter may do more than set, so a default that is merely spelt out does not call it.
                if ((value.isPresent() || emptied) && !isAlready(field.get(object), value.orElse(null))) {
                    field.set(object, value.orElse(null));
                }
            }
            made.put(json.node(), object);
            return object;
        } catch (InvocationTargetException e) {
            throw json.error("is refused by the class " + type.getSimpleName() + ": "
                    + Words.shorten(String.valueOf(e.getCause()), 200));
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new RuleFailureException("a fact of the type " + type.getSimpleName() + " cannot be made: " + e, e);
        }
    }

    private static boolean isAlready(@Nullable Object present, @Nullable Object value) {
        return present == value
                || (value != null
                        && isPlain(value.getClass())
                        && !(value instanceof Collection || value instanceof Map)
                        && value.equals(present));
    }

    private Optional<Object> read(Field json, Binding.Slot slot) {
        Field given = json.get(slot.key());
        FactType.Property declaration = slot.declaration();
        // Reflection cannot tell a default of 0 from none.
        if (!given.isPresent()
                && (!slot.strict() || Objects.requireNonNull(declaration).initial() != null)) {
            return Optional.empty();
        }
        Object value = value(given, slot.type(), slot.strict());
        if (declaration != null) {
            requireWithin(declaration.bounds(), given);
        }
        return Optional.of(value);
    }

    /** The bounds of a list are those of each item. */
    private static void requireWithin(List<Bound> bounds, Field given) {
        for (Bound bound : bounds) {
            if (given.node().isArray()) {
                given.items().forEach(item -> requireWithin(List.of(bound), item));
            } else if (given.isPresent() && !bound.allows(given.node())) {
                throw given.expected(bound.expectation());
            }
        }
    }

    /** Returns JSON that this has read, with each plain field that was left out and has a value, and its dates as instants. */
    public JsonNode withDefaults(JsonNode json) {
        if (json.isArray()) {
            return Json.array()
                    .addAll(json.valueStream().map(this::withDefaults).toList());
        }
        if (!json.isObject()) {
            return json;
        }
        ObjectNode filled = Json.object();
        Object object = made.get(json);
        if (json.has("type")) {
            filled.set("type", json.get("type"));
        }
        json.forEachEntry((key, value) -> filled.set(key, withDefaults(value)));
        for (FactClass.Property field : object == null
                ? List.<FactClass.Property>of()
                : FactClass.of(object.getClass()).fields()) {
            Object value = field.get(Objects.requireNonNull(object));
            String key = FactClass.Property.key(field.name());

            if (value != null && (value instanceof Date || (!json.has(key) && isDefaultToShow(value)))) {
                filled.set(key, FactWriter.json(Snapshot.of(value)));
            }
        }
        return filled;
    }

    private static boolean isDefaultToShow(Object value) {
        return value instanceof Enum
                || value instanceof Number
                || value instanceof String
                || value instanceof Boolean
                || value instanceof Temporal
                || value instanceof UUID;
    }
}
