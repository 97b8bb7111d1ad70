package dev.ponder.internal.codec;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes an object of a bean, a record or any other class, given some of its fields. */
final class Instances {
    private final Constructor<?> constructor;
    private final List<FactClass.@Nullable Property> taken;

    /** Takes the simplest constructor that it can. */
    Instances(Class<?> type) throws ReflectiveOperationException {
        List<FactClass.Property> fields = FactClass.of(type).fields();
        constructor = type.isRecord()
                ? type.getDeclaredConstructor(Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new))
                : Stream.of(type.getDeclaredConstructors())
                        .filter(each -> !each.isSynthetic())
                        .min(Comparator.<Constructor<?>>comparingInt(each -> each.getParameterCount() == 0
                                        ? 0
                                        : parametersOf(each, fields).contains(null) ? 2 : 1)
                                .thenComparingInt(Constructor::getParameterCount)
                                .thenComparing(Constructor::toString))
                        .orElseThrow(InstantiationException::new);
        constructor.setAccessible(true);
        taken = parametersOf(constructor, fields);
    }

    /** The fields that the constructor does not take are for the caller to set. */
    Object make(Function<FactClass.Property, Optional<Object>> given) throws ReflectiveOperationException {
        @Nullable Object[] arguments = new Object[taken.size()];
        for (int i = 0; i < arguments.length; i++) {
            Object nothing = Array.get(Array.newInstance(constructor.getParameterTypes()[i], 1), 0);
            arguments[i] = Optional.ofNullable(taken.get(i)).flatMap(given).orElse(nothing);
        }
        Object made = constructor.newInstance(arguments);
        for (int i = 0; i < arguments.length && !made.getClass().isRecord(); i++) {
            // Told by its type alone, a parameter may have been another field's.
            FactClass.Property field = taken.get(i);
            if (field != null
                    && !Objects.equals(field.get(made), arguments[i])
                    && Collections.frequency(List.of(constructor.getParameterTypes()), field.rawType()) > 1) {
                field.set(made, arguments[i]);
            }
        }
        return made;
    }

    /** A parameter is the field of its name or, since a class file seldom keeps that, the next field of its type. */
    private static List<FactClass.@Nullable Property> parametersOf(
            Constructor<?> constructor, List<FactClass.Property> fields) {
        List<FactClass.@Nullable Property> taken = new ArrayList<>();
        for (Parameter parameter : constructor.getParameters()) {
            JsonProperty named = parameter.getAnnotation(JsonProperty.class);
            String name = named == null ? parameter.getName() : named.value();
            taken.add(fields.stream()
                    .filter(field -> field.rawType() == parameter.getType() && !taken.contains(field))
                    .min(Comparator.comparing(field -> !field.name().equals(name)))
                    .orElse(null));
        }
        return taken;
    }
}
