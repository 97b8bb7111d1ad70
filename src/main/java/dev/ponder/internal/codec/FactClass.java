package dev.ponder.internal.codec;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.text.Words;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.TypeUtils;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a class shows: those that have a public accessor or are public themselves, in the order of their
 * declarations, and then any other pair of a getter and a setter. Facts are read and written through these alone.
 *
 * @param names those of the fields
 * @param hidesFields whether it has others too
 */
public record FactClass(List<Property> fields, List<String> names, boolean hidesFields) {
    private static final Object[] NO_ARGUMENTS = {};
    private static final ClassValue<FactClass> KNOWN = new ClassValue<>() {
        @Override
        protected FactClass computeValue(Class<?> type) {
            List<Field> all = Stream.<Class<?>>iterate(
                            type, each -> each != null && !isPlatform(each), Class::getSuperclass)
                    .map(each -> Stream.of(each.getDeclaredFields()))
                    .reduce(Stream.empty(), (below, above) -> Stream.concat(above, below))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                    .toList();
            List<Property> shown = new ArrayList<>();
            for (Field field : all) {
                Method getter = method(type, field.getName(), null, "", "get", "is");
                if (getter != null || (Modifier.isPublic(field.getModifiers()) && field.trySetAccessible())) {
                    shown.add(new Property(
                            field.getName(),
                            field.getGenericType(),
                            field,
                            getter,
                            method(type, field.getName(), field.getType(), "set")));
                }
            }
            boolean hides = shown.size() < all.size();
            if (hides) {
                addAccessorPairs(type, shown);
            }
            return new FactClass(
                    List.copyOf(shown), shown.stream().map(Property::name).toList(), hides);
        }
    };

    /** It has a declared field, or else both a getter and a setter. */
    public record Property(
            String name,
            Type type,
            @Nullable Field declared,
            @Nullable Method getter,
            @Nullable Method setter) {
        /** Returns its name in JSON, where {@code type} is taken. */
        public static String key(String name) {
            return name.equals("type") ? "type_" : name;
        }

        public Class<?> rawType() {
            return Objects.requireNonNullElse(TypeUtils.getRawType(type, null), Object.class);
        }

        public @Nullable Object get(Object fact) {
            try {
                return getter == null ? Objects.requireNonNull(declared).get(fact) : getter.invoke(fact, NO_ARGUMENTS);
            } catch (InvocationTargetException e) {
                throw new RuleFailureException(
                        "the field " + name + " of " + fact.getClass().getSimpleName()
                                + " cannot be read: its getter threw "
                                + e.getTargetException().getClass().getName(),
                        e);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("the field " + name + " cannot be read", e);
            }
        }

        void set(Object fact, @Nullable Object value) throws ReflectiveOperationException {
            if (setter == null) {
                FieldUtils.writeField(Objects.requireNonNull(declared), fact, value, true);
            } else {
                setter.invoke(fact, value);
            }
        }
    }

    public static FactClass of(Class<?> type) {
        return KNOWN.get(type);
    }

    public Optional<Property> field(String name) {
        int place = names.indexOf(name);
        return place < 0 ? Optional.empty() : Optional.of(fields.get(place));
    }

    @Nullable
    Object[] valuesOf(Object fact) {
        @Nullable Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields.get(i).get(fact);
        }
        return values;
    }

    public static boolean isPlatform(Class<?> type) {
        return type.getModule().isNamed() && type.getModule().getName().startsWith("java.");
    }

    /** For a class whose fields are called something else, such as {@code m_rate}. */
    private static void addAccessorPairs(Class<?> type, List<Property> shown) {
        for (Method setter : Stream.of(type.getMethods())
                .sorted(Comparator.comparing(Method::getName))
                .toList()) {
            String name = StringUtils.uncapitalize(setter.getName().replaceFirst("^set(?=\\p{Lu})", ""));
            Method getter = setter.getName().startsWith("set") && setter.getParameterCount() == 1
                    ? method(type, name, null, "get", "is")
                    : null;
            if (getter != null
                    && getter.getReturnType() == setter.getParameterTypes()[0]
                    && setter.trySetAccessible()
                    && shown.stream().noneMatch(other -> getter.equals(other.getter))) {
                shown.add(new Property(name, getter.getGenericReturnType(), null, getter, setter));
            }
        }
    }

    /** Takes the first verb that fits. Drools spells the getter of {@code xAxis} with a capital, and Java beans without. */
    private static @Nullable Method method(Class<?> type, String field, @Nullable Class<?> parameter, String... verbs) {
        return Stream.of(verbs)
                .flatMap(verb -> Stream.of(verb + Words.capitalize(field), verb + field))
                .flatMap(name -> Stream.of(type.getMethods())
                        .filter(method -> method.getName().equals(name)))
                .filter(method -> parameter == null
                        ? method.getParameterCount() == 0
                                && method.getReturnType() != void.class
                                && method.getDeclaringClass() != Object.class
                        : List.of(method.getParameterTypes()).equals(List.of(parameter)))
                .filter(Method::trySetAccessible)
                .findFirst()
                .orElse(null);
    }
}
