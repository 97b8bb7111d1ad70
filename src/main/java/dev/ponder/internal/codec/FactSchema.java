package dev.ponder.internal.codec;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Bound;
import dev.ponder.internal.model.FactType;
import java.lang.reflect.Type;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Describes in JSON Schema what {@link ObjectReader} reads. Each class is defined once, so a type may hold its own kind. */
public final class FactSchema {
    private static final String DEFINITIONS = "#/$defs/";

    private final FactReader types;
    private final Map<Class<?>, String> names = new HashMap<>();
    private final ObjectNode definitions = Json.object();

    public FactSchema(FactReader types) {
        this.types = types;
    }

    /** Returns the {@code $defs} that all which this has described refers to. */
    public ObjectNode definitions() {
        return definitions;
    }

    /** Describes a problem's list of facts. */
    public ObjectNode facts() {
        ObjectNode list = ofType("array");
        if (types.givenKinds().isEmpty()) {
            return list.put("maxItems", 0);
        }
        ArrayNode kinds = list.putObject("items").putArray("anyOf");
        types.givenKinds().forEach(type -> kinds.add(named(type)));
        return list;
    }

    public ObjectNode globals(Map<String, Type> globals) {
        ObjectNode schema = ofType("object");
        ObjectNode properties = schema.putObject("properties");
        globals.forEach((name, type) -> properties.set(name, value(javaType(type), List.of(), false)));
        return closed(schema, globals.keySet());
    }

    private JavaType javaType(Type type) {
        return types.values.mapper.constructType(type);
    }

    private static ObjectNode ofType(String type) {
        return Json.object().put("type", type);
    }

    private static ObjectNode closed(ObjectNode object, Collection<String> required) {
        return object.<ObjectNode>set("required", Json.texts(required)).put("additionalProperties", false);
    }

    /** The bounds of a list are those of each item. Where it is strict, no part may be null. */
    private ObjectNode value(JavaType type, List<Bound> bounds, boolean strict) {
        if (type.isContainerType()) {
            JavaType content = type.getContentType();
            ObjectNode part = value(content, type.isMapLikeType() ? List.of() : bounds, strict);
            JsonNode each = strict || content.isPrimitive() ? part : orNull(part);
            return type.isMapLikeType()
                    ? ofType("object").set("additionalProperties", each)
                    : ofType("array").set("items", each);
        }
        return ObjectReader.isPlain(type.getRawClass())
                ? PlainSchema.of(type.getRawClass(), bounds)
                : held(type.getRawClass());
    }

    /** An object in a field is spelt out, or else is one that came earlier. Only a subclass must say what it is. */
    private ObjectNode held(Class<?> type) {
        ArrayNode kinds = Json.array();
        types.kindsOf(type).forEach(kind -> kinds.add(kind == type ? reference(kind) : named(kind)));
        if (kinds.isEmpty()) {
            return ofType("object");
        }
        ObjectNode earlier = ofType("object");
        earlier.putObject("properties").set(ObjectReader.REF, ofType("string"));
        earlier.putArray("required").add(ObjectReader.REF);
        return Json.object().set("anyOf", kinds.add(earlier));
    }

    private ObjectNode named(Class<?> type) {
        return reference(type).set("required", Json.array().add("type"));
    }

    private ObjectNode reference(Class<?> type) {
        String name = names.get(type);
        if (name == null) {
            name = definitions.has(type.getSimpleName()) ? type.getName() : type.getSimpleName();
            names.put(type, name);
            define(type, definitions.putObject(name));
        }
        return Json.object().put("$ref", DEFINITIONS + URLEncoder.encode(name, StandardCharsets.UTF_8));
    }

    private void define(Class<?> type, ObjectNode schema) {
        String name = types.fullNames().contains(type.getName()) ? type.getName() : type.getSimpleName();
        ObjectNode properties = schema.put("title", name).put("type", "object").putObject("properties");
        properties.putObject("type").put("const", name);
        List<String> required = new ArrayList<>();
        if (ObjectReader.isPlain(type)) {
            properties.set("value", value(javaType(type), List.of(), false));
            required.add("value");
        } else {
            properties.set(ObjectReader.ID, ofType("string"));
            FactClass.of(type).fields().forEach(field -> add(field, properties, required));
        }
        closed(schema, required);
    }

    private void add(FactClass.Property field, ObjectNode properties, List<String> required) {
        Optional<FactType.Property> declared = types.declarationOf(field);
        Optional<String> initial = declared.map(FactType.Property::initial);
        ObjectNode schema = value(
                javaType(field.type()),
                declared.map(FactType.Property::bounds).orElse(List.of()),
                types.isStrict(field));
        initial.flatMap(written -> PlainSchema.literal(written, field.rawType()))
                .ifPresent(value -> schema.set("default", value));
        String key = FactClass.Property.key(field.name());
        if (types.isStrict(field) && initial.isEmpty()) {
            required.add(key);
            properties.set(key, schema);
        } else {
            properties.set(key, orNull(schema));
        }
    }

    private static ObjectNode orNull(ObjectNode schema) {
        if (schema.get("anyOf") instanceof ArrayNode kinds) {
            kinds.add(ofType("null"));
        }
        if (schema.get("enum") instanceof ArrayNode choices) {
            choices.addNull();
        }
        JsonNode type = schema.get("type");
        return type == null
                ? schema
                : schema.set(
                        "type",
                        (type instanceof ArrayNode some ? some : Json.array().add(type)).add("null"));
    }
}
