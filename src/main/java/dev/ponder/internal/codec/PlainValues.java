package dev.ponder.internal.codec;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a number, a text, a date, an enum's constant or whatever else has no fields of its own to bind. */
final class PlainValues {
    private static final Map<Class<?>, String> EXAMPLES = Map.of(
            BigDecimal.class,
            "a number such as 1250.10",
            LocalDate.class,
            "a date such as \"2026-03-01\"",
            LocalTime.class,
            "a time such as \"09:30\"",
            LocalDateTime.class,
            "a date and time such as \"2026-03-01T09:30:00\"",
            Duration.class,
            "a duration such as \"PT90M\"",
            Period.class,
            "a period such as \"P3M\"");
    private static final String DATE = "yyyy-mm-dd";
    private static final String INSTANT = "an instant such as \"2026-03-01T09:30:00Z\"";

    /** One for each rule set, because a mapper and its type factory remember the classes that they have met. */
    final ObjectMapper mapper = JsonMapper.builder()
            .typeFactory(TypeFactory.createDefaultInstance())
            .addModule(new JavaTimeModule())
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(
                    DeserializationFeature.ACCEPT_FLOAT_AS_INT,
                    DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .build();

    /** Returns what {@link #read} would, for the commonest values, at a tenth of the cost. For any other it returns null. */
    static @Nullable Object ofCommonKind(JsonNode node, Class<?> type) {
        if (type == String.class) {
            return node.textValue();
        }
        if (type == BigDecimal.class) {
            return (node.isInt() || node.isBigDecimal())
                            && NumberRange.of(type).orElseThrow().holds(node)
                    ? node.decimalValue()
                    : null;
        }
        if (type == LocalDate.class && node.isTextual()) {
            return dateOrNull(node.asText());
        }
        return (type == int.class || type == Integer.class) && node.isInt() ? node.intValue() : null;
    }

    private static @Nullable LocalDate dateOrNull(String text) {
        if (text.length() != DATE.length()) {
            return null;
        }
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (DATE.charAt(i) == '-' ? c != '-' : c < '0' || c > '9') {
                return null;
            }
        }
        try {
            return LocalDate.of(
                    Integer.parseInt(text, 0, 4, 10),
                    Integer.parseInt(text, 5, 7, 10),
                    Integer.parseInt(text, 8, 10, 10));
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    Object read(Field given, JavaType type) {
        JsonNode node = given.node();
        // Ponder's own enums are written by their labels.
        for (Object constant : type.isEnumType() ? type.getRawClass().getEnumConstants() : new Object[0]) {
            if (node.isTextual() && FactWriter.words(Snapshot.of(constant)).equals(node.asText())) {
                return constant;
            }
        }
        try {
            if (isTime(type) && !node.isTextual()) {
                throw given.expected(expectation(type));
            }
            if (type.isTypeOrSubTypeOf(Date.class) || type.isTypeOrSubTypeOf(Calendar.class)) {
                node = Json.number(instant(given).toEpochMilli());
            } else if (type.hasRawClass(LocalDate.class)) {
                // Jackson would drop the time of day from an instant.
                return LocalDate.parse(node.asText());
            } else if (node.isTextual()
                    && type.hasRawClass(BigDecimal.class)
                    && node.asText().length() <= Json.MAX_DIGITS) {
                node = DecimalNode.valueOf(new BigDecimal(node.asText()));
                requireFaithful(given, node, type);
            }
            Object value = mapper.treeToValue(node, type);
            requireFaithful(given, node, type);
            return Optional.ofNullable(value).orElseThrow(() -> given.expected(expectation(type)));
        } catch (JsonProcessingException | IllegalArgumentException | ArithmeticException | DateTimeException e) {
            throw given.expected(expectation(type));
        }
    }

    private static boolean isTime(JavaType type) {
        return type.isTypeOrSubTypeOf(Date.class)
                || type.isTypeOrSubTypeOf(Calendar.class)
                || (type.getRawClass().getPackageName().equals("java.time") && !type.hasRawClass(Year.class));
    }

    /** A date alone is its first moment in UTC. A time with no offset could be any of several instants. */
    static Instant instant(Field given) {
        try {
            String text = given.node().asText();
            Instant instant = text.contains("T")
                    ? ZonedDateTime.parse(text).toInstant()
                    : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
            return Instant.ofEpochMilli(instant.toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            throw given.expected(INSTANT);
        }
    }

    /** Jackson wraps 200 round to a byte of -56, and takes 1e999 and "NaN" for doubles. */
    private static void requireFaithful(Field given, JsonNode node, JavaType type) {
        JavaType content = type.isContainerType() ? type.getContentType() : TypeFactory.unknownType();
        if (node.isArray()) {
            given.items().forEach(item -> requireFaithful(item, item.node(), content));
        } else if (node.isObject()) {
            node.forEachEntry((name, value) -> requireFaithful(given.get(name), value, content));
        } else if (given.isPresent()) {
            NumberRange.of(type.getRawClass())
                    .filter(range -> !range.holds(node))
                    .ifPresent(range -> {
                        throw given.expected(range.words());
                    });
        }
    }

    static String expectation(JavaType type) {
        if (type.isEnumType()) {
            return Words.or(Arrays.stream(type.getRawClass().getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .toList());
        }
        boolean instant = Stream.of(
                        Date.class, Calendar.class, Instant.class, OffsetDateTime.class, ZonedDateTime.class)
                .anyMatch(type::isTypeOrSubTypeOf);
        return instant
                ? INSTANT
                : EXAMPLES.getOrDefault(
                        type.getRawClass(),
                        "a value of the type " + type.getRawClass().getSimpleName());
    }
}
