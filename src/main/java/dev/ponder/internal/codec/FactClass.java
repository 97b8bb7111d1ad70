package dev.ponder.internal.codec;

import dev.ponder.internal.text.Words;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a class shows: those that have a public accessor or are public themselves, in the order of their
 * declarations. Facts are read and written through these alone.
 *
 * @param hidesFields whether it has others too
 */
public record FactClass(List<Property> fields, boolean hidesFields) {
    private static final ClassValue<FactClass> KNOWN = new ClassValue<>() {
        @Override
        protected FactClass computeValue(Class<?> type) {
            List<Field> all = Stream.<Class<?>>iterate(
                            type, each -> each != null && !isPlatform(each), Class::getSuperclass)
                    .map(each -> Stream.of(each.getDeclaredFields()))
                    .reduce(Stream.empty(), (below, above) -> Stream.concat(above, below))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                    .toList();
            List<Property> shown = all.stream()
                    .map(field ->
                            new Property(field, method(type, field, 0, "", "get", "is"), method(type, field, 1, "set")))
                    .filter(field -> field.getter != null
                            || (Modifier.isPublic(field.declared.getModifiers()) && field.declared.trySetAccessible()))
                    .toList();
            return new FactClass(shown, shown.size() < all.size());
        }
    };

    public record Property(
            Field declared,
            @Nullable Method getter,
            @Nullable Method setter) {
        public String name() {
            return declared.getName();
        }

        /** Returns its name in JSON, where {@code type} is taken. */
        static String key(String name) {
            return name.equals("type") ? "type_" : name;
        }

        @Nullable
        Object get(Object fact) {
            try {
                return getter == null ? declared.get(fact) : getter.invoke(fact);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("the field " + name() + " cannot be read", e);
            }
        }

        void set(Object fact, Object value) throws ReflectiveOperationException {
            if (setter == null) {
                declared.set(fact, value);
            } else {
                setter.invoke(fact, value);
            }
        }
    }

    public static FactClass of(Class<?> type) {
        return KNOWN.get(type);
    }

    static boolean isPlatform(Class<?> type) {
        return type.getModule().isNamed() && type.getModule().getName().startsWith("java.");
    }

    /** Takes the first verb that fits. Drools spells the getter of {@code xAxis} with a capital, and Java beans without. */
    private static @Nullable Method method(Class<?> type, Field field, int parameters, String... verbs) {
        return Stream.of(verbs)
                .flatMap(verb -> Stream.of(verb + Words.capitalize(field.getName()), verb + field.getName()))
                .flatMap(name -> Stream.of(type.getMethods())
                        .filter(method -> method.getName().equals(name) && method.getParameterCount() == parameters))
                .filter(method -> parameters == 0
                        ? method.getReturnType() != void.class && method.getDeclaringClass() != Object.class
                        : method.getParameterTypes()[0] == field.getType())
                .filter(Method::trySetAccessible)
                .findFirst()
                .orElse(null);
    }
}
