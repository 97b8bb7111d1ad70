package dev.ponder.internal.codec;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.engine.Fact;
import dev.ponder.error.LimitException;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.json.Pointers;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.text.Words;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Shows recorded values, as {@link Snapshot#of} leaves them, in JSON and in sentences. */
public final class FactWriter {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private static final int NEAR = 30;

    private FactWriter() {}

    /** Returns a fact as it is now, on one line and short enough for a message. */
    public static String brief(Object fact) {
        // A few objects inside are enough for a message, and a chain of them may be very long.
        IdentityHashMap<Object, Object> near = new IdentityHashMap<>();
        Function<Object, @Nullable Link> farOnes = inner -> FactClass.isPlatform(inner.getClass())
                        || inner instanceof Enum
                        || near.put(inner, inner) != null
                        || near.size() <= NEAR
                ? null
                : new Link(inner, new Snapshot(inner.getClass().getSimpleName(), Map.of(), null), () -> 0);
        return FactText.brief(fact(Snapshot.of(fact, new Snapshot.View(farOnes, Set.of()))));
    }

    /** Returns a fact as an object with its {@code type} first. */
    public static ObjectNode fact(Object fact) {
        boolean shipped = !(fact instanceof Snapshot);
        if (shipped && !(fact instanceof Fact)) {
            // Drools lets a rule insert a bare string, number or list.
            return Json.object().put("type", "Value").set("value", json(fact));
        }
        if (fact instanceof Deleted deleted) {
            return Json.object().put("type", "Deleted").set("fact", fact(deleted.fact()));
        }
        Snapshot snapshot = fieldsOf(fact);
        ObjectNode node = Json.object().put("type", snapshot.type());
        snapshot.fields().forEach((name, value) -> {
            if (!(shipped && ObjectUtils.isEmpty(value) && isOptional(fact, name))) {
                node.set(FactClass.Property.key(name), json(value));
            }
        });
        return node;
    }

    /** A shipped fact leaves such a field out while it is empty. */
    private static boolean isOptional(Object fact, String name) {
        return FactClass.of(fact.getClass())
                .field(name)
                .map(FactClass.Property::getter)
                .filter(getter -> getter.isAnnotationPresent(JsonInclude.class))
                .isPresent();
    }

    public static JsonNode json(@Nullable Object recorded) {
        if (recorded instanceof String text) {
            return NODES.textNode(text);
        }
        if (recorded instanceof Snapshot) {
            return fact(recorded);
        }
        Object value = recorded instanceof Fact fact ? fact.asValue() : recorded;
        if (value == null) {
            return NODES.nullNode();
        }
        if (value instanceof String text) {
            return NODES.textNode(text);
        }
        if (value instanceof Boolean flag) {
            return NODES.booleanNode(flag);
        }
        if (value instanceof Number number) {
            return number(number);
        }
        if (value instanceof Enum<?> constant) {
            return NODES.textNode(Words.label(constant));
        }
        if (value instanceof Link link) {
            return pointerTo(link);
        }
        if (value instanceof Collection<?> items) {
            ArrayNode array = NODES.arrayNode(items.size());
            items.forEach(item -> array.add(json(item)));
            return array;
        }
        if (value instanceof Map<?, ?> map) {
            ObjectNode object = Json.object();
            map.forEach((key, item) -> object.set(String.valueOf(key), json(item)));
            return object;
        }
        return value instanceof Fact || value instanceof Snapshot ? fact(value) : json(Snapshot.of(value));
    }

    /** Without a step to point at, it shows those fields of the fact that hold no others. */
    private static JsonNode pointerTo(Link link) {
        Snapshot fact = link.recorded();
        ObjectNode node = Json.object().put("type", fact.type());
        if (link.step() > 0) {
            return node.put(Pointers.STEP, link.step());
        }
        fact.fields().forEach((name, value) -> {
            if (isPlain(value)) {
                node.set(FactClass.Property.key(name), json(value));
            }
        });
        return node;
    }

    /** Returns whether a recorded value is a number, a text or the like. */
    public static boolean isPlain(@Nullable Object value) {
        return !(value instanceof Link
                || value instanceof Snapshot
                || value instanceof Collection
                || value instanceof Map);
    }

    private static JsonNode number(Number number) {
        if (number instanceof Integer || number instanceof Long || number instanceof Short || number instanceof Byte) {
            return Json.number(number.longValue());
        }
        if (number instanceof BigDecimal decimal && decimal.scale() >= 0) {
            return NODES.numberNode(decimal);
        }
        if (number instanceof BigInteger whole) {
            return whole.bitLength() < Long.SIZE ? Json.number(whole.longValue()) : NODES.numberNode(whole);
        }
        boolean finite =
                !(number instanceof Double || number instanceof Float) || Double.isFinite(number.doubleValue());
        try {
            return finite ? NODES.numberNode(new BigDecimal(number.toString())) : NODES.textNode(number.toString());
        } catch (NumberFormatException e) {
            throw new LimitException("the rules drew a number whose exponent is too large to be read back", e);
        }
    }

    /** Returns a value as it reads in a sentence. */
    public static String words(Object value) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Words.Names names) {
            return Words.names(names);
        }
        if (value instanceof Collection<?> items) {
            return Words.and(items.stream()
                    .map(item -> item == null ? "null" : words(item))
                    .toList());
        }
        if (value instanceof Fact fact && fact.asValue() != fact) {
            return fact.toString();
        }
        return FactText.of(json(value instanceof Link link ? link.recorded() : value));
    }

    /** Returns a value as it would be written in DRL. */
    public static String literal(Object value) {
        return value instanceof String text ? '"' + text + '"' : words(value);
    }

    /** Follows a path of field names from a value, or returns null if it leads nowhere. */
    public static @Nullable Object follow(@Nullable Object start, List<String> path) {
        Object value = start;
        for (String name : path) {
            // A shipped fact, such as a move, can hold an object of a declared type.
            value = value instanceof Link link
                    ? link.recorded()
                    : value == null || value instanceof Collection ? value : Snapshot.of(value);
            if (value instanceof Collection<?> items && name.equals("size")) {
                value = items.size();
            } else if (value instanceof Fact fact) {
                Map<String, @Nullable Object> fields = fieldsOf(fact).fields();
                value = fields.containsKey(name) ? fields.get(name) : workedOut(fact, name);
            } else if (value instanceof Snapshot snapshot) {
                value = snapshot.fields().get(name);
            } else {
                return null;
            }
        }
        return value;
    }

    /** A shipped fact never changes, so what it works out now is what it would have then. */
    private static @Nullable Object workedOut(Fact fact, String name) {
        Method reader = FactType.readersOf(fact.getClass()).get(name);
        try {
            return reader == null ? null : reader.invoke(fact);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    private static Snapshot fieldsOf(Object fact) {
        return fact instanceof Snapshot snapshot ? snapshot : Snapshot.shallow(fact);
    }
}
