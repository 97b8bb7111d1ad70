package dev.ponder.internal.codec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Bound;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;

/** Describes in JSON Schema what {@link PlainValues} reads. The formats are those of OpenAPI's registry. */
final class PlainSchema {
    private static final Set<Class<?>> WHOLE =
            Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class);

    private static final Map<Class<?>, String> FORMATS = Map.ofEntries(
            Map.entry(LocalDate.class, "date"),
            Map.entry(LocalTime.class, "time-local"),
            Map.entry(LocalDateTime.class, "date-time-local"),
            Map.entry(Instant.class, "date-time"),
            Map.entry(OffsetDateTime.class, "date-time"),
            Map.entry(ZonedDateTime.class, "date-time"),
            Map.entry(Date.class, "date-time"),
            Map.entry(Calendar.class, "date-time"),
            Map.entry(Duration.class, "duration"),
            Map.entry(Period.class, "duration"),
            Map.entry(UUID.class, "uuid"));

    private PlainSchema() {}

    /** For a type that it does not know, it allows any value. */
    static ObjectNode of(Class<?> plain, List<Bound> bounds) {
        Class<?> type = ClassUtils.primitiveToWrapper(plain);
        ObjectNode schema = Json.object();
        if (type == BigDecimal.class) {
            schema.putArray("type").add("number").add("string");
        } else if (Number.class.isAssignableFrom(type)) {
            schema.put("type", WHOLE.contains(type) ? "integer" : "number");
        } else if (type == Boolean.class) {
            schema.put("type", "boolean");
        } else if (type.isEnum()) {
            schema.put("type", "string").putArray("enum").addAll(constantsOf(type));
        } else if (type == String.class || type == Character.class) {
            schema.put("type", "string");
        }
        FORMATS.forEach((kind, format) -> {
            if (kind.isAssignableFrom(type)) {
                schema.put("type", "string").put("format", format);
            }
        });
        for (Bound bound : bounds) {
            List<JsonNode> values = bound.values().stream().map(Bound::valueOf).toList();
            if (bound.name().equals(Bound.ONE_OF)) {
                schema.putArray("enum").addAll(values);
            } else if (values.size() == 1 && values.get(0).isNumber()) {
                schema.set(bound.name().equals(Bound.MIN) ? "minimum" : "maximum", values.get(0));
            }
        }
        return schema;
    }

    private static List<JsonNode> constantsOf(Class<?> type) {
        return Stream.of(type.getEnumConstants())
                .map(constant -> FactWriter.json(Snapshot.of(constant)))
                .toList();
    }

    /** Returns a declared default, unless it is code that only a run could work out. */
    static Optional<JsonNode> literal(String written, Class<?> type) {
        if (written.matches("true|false")) {
            return Optional.of(BooleanNode.valueOf(Boolean.parseBoolean(written)));
        }
        return Optional.of(Bound.valueOf(written))
                .filter(value -> type.isEnum()
                        ? constantsOf(type).contains(value)
                        : value.isNumber() || written.matches("\"[^\"]*\""));
    }
}
