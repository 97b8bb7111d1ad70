package dev.ponder.internal.drl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.model.Bound;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.RuleFile;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.TypeUtils;

/** Finds a {@link Bound} that no problem could meet, or that would check nothing. */
record BoundLint(RuleFile file, Map<FactType, Class<?>> declared, Consumer<Mistake> mistakes) {
    void check(Declaration.Type type) {
        Class<?> made = declared.entrySet().stream()
                .filter(each -> each.getKey().fullName().equals(type.type().fullName()))
                .<Class<?>>map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
        for (int i = 0; made != null && i < type.fields().size(); i++) {
            FactType.Property field = type.type().fields().get(i);
            int offset = type.fields().get(i).start();
            for (Bound bound : field.bounds()) {
                faultIn(
                                bound,
                                field,
                                itemType(FieldUtils.getField(made, field.name(), true)
                                        .getGenericType()))
                        .or(() -> isBrought(made, new HashSet<>())
                                ? Optional.empty()
                                : Optional.of("checks what a problem brings, and none can bring " + type.name()
                                        + "; expected it on a @given type, or a condition in a rule"))
                        .ifPresent(cause -> mistakes.accept(
                                file.mistakeAt(offset, "@" + bound.name() + " on " + field.name() + " " + cause)));
            }
        }
    }

    private static Class<?> itemType(Type type) {
        return type instanceof ParameterizedType list
                ? itemType(list.getActualTypeArguments()[0])
                : ClassUtils.primitiveToWrapper(TypeUtils.getRawType(type, Object.class));
    }

    private boolean isBrought(Class<?> type, Set<Class<?>> seen) {
        return seen.add(type)
                && declared.entrySet().stream()
                        .anyMatch(other -> (other.getKey().given() && type.isAssignableFrom(other.getValue()))
                                || (FieldUtils.getAllFieldsList(other.getValue()).stream()
                                                .anyMatch(field ->
                                                        type.isAssignableFrom(itemType(field.getGenericType())))
                                        && isBrought(other.getValue(), seen)));
    }

    private static Optional<String> faultIn(Bound bound, FactType.Property field, Class<?> type) {
        boolean numeric = Number.class.isAssignableFrom(type);
        List<JsonNode> values = bound.values().stream().map(Bound::valueOf).toList();
        if (!bound.name().equals(Bound.ONE_OF)) {
            if (!numeric) {
                return Optional.of(
                        "needs a number, and the field is a " + field.type() + "; expected a number field, or @oneOf");
            }
            if (values.size() > 1 || !values.get(0).isNumber()) {
                return Optional.of("is not given one number; expected such as @" + bound.name() + "( 0 )");
            }
        } else if (!values.stream().allMatch(value -> fits(value, type))
                || (type == String.class && !bound.values().stream().allMatch(each -> each.matches("(?s)[\"'].*")))) {
            return Optional.of("has a value that is no " + type.getSimpleName()
                    + "; expected numbers, texts in quotes or an enum's constants, as the field is");
        }
        if (field.bounds().stream()
                .anyMatch(other -> other.name().equals(Bound.MAX)
                        && bound.name().equals(Bound.MIN)
                        && !other.allows(values.get(0)))) {
            return Optional.of("is above its @max, so nothing is allowed; expected it to be at most that");
        }
        JsonNode initial =
                Bound.valueOf(Objects.requireNonNullElse(field.initial(), "").strip());
        return fits(initial, type) && !bound.allows(initial) && !"null".equals(field.initial())
                ? Optional.of("rules out its default, " + field.initial() + "; expected " + bound.expectation())
                : Optional.empty();
    }

    private static boolean fits(JsonNode value, Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .anyMatch(constant -> ((Enum<?>) constant).name().equals(value.textValue()));
        }
        return type == String.class ? value.isTextual() : Number.class.isAssignableFrom(type) && value.isNumber();
    }
}
