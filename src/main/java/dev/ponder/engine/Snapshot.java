package dev.ponder.engine;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Internal. A copy of an object's fields at one moment. Two are equal when all their fields are. */
public record Snapshot(String type, Map<String, @Nullable Object> fields) {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (type.getSuperclass() != null && !isPlatform(type.getSuperclass())) {
                fields.addAll(get(type.getSuperclass()));
            }
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
            return List.copyOf(fields);
        }
    };

    @Override
    public boolean equals(Object other) {
        return other instanceof Snapshot that && type.equals(that.type) && fields.equals(that.fields);
    }

    /** A map's own hash adds up its entries, which collides badly on states made of small numbers. */
    @Override
    public int hashCode() {
        long sum = type.hashCode();
        for (Map.Entry<String, @Nullable Object> field : fields.entrySet()) {
            long mixed = (((long) field.getKey().hashCode() << 32) + Objects.hashCode(field.getValue()))
                    * 0x9e3779b97f4a7c15L;
            sum += (mixed ^ (mixed >>> 32)) * 0x9e3779b97f4a7c15L;
        }
        return Long.hashCode(sum);
    }

    /** Returns a value that no rule can change: the value itself if it is immutable, and otherwise a deep copy. */
    public static Object of(Object value) {
        return isImmutable(value) ? value : copy(value, new ArrayList<>());
    }

    private static boolean isImmutable(Object value) {
        return value instanceof Fact
                || value instanceof String
                || value instanceof Integer
                || value instanceof Long
                || value instanceof Boolean
                || value instanceof Snapshot;
    }

    /** Copies an object's own fields, and leaves their values as they are. */
    static Snapshot shallow(Object object) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Field field : fieldsOf(object.getClass())) {
            try {
                values.put(field.getName(), field.get(object));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("the field was made accessible", e);
            }
        }
        return new Snapshot(object.getClass().getSimpleName(), values);
    }

    static List<Field> fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    private static Object copy(Object value, List<Object> enclosing) {
        if (isImmutable(value)) {
            return value;
        }
        if (enclosing.stream().anyMatch(outer -> outer == value)) {
            return "(this " + value.getClass().getSimpleName() + " again)";
        }
        enclosing.add(value);
        Object copy = copyParts(value, enclosing);
        enclosing.remove(enclosing.size() - 1);
        return copy;
    }

    private static Object copyParts(Object value, List<Object> enclosing) {
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getName().startsWith("dev.ponder.") ? constant : constant.name();
        }
        if (value instanceof Collection<?> items) {
            List<@Nullable Object> copies = new ArrayList<>(items.size());
            items.forEach(item -> copies.add(item == null ? null : copy(item, enclosing)));
            if (items instanceof Set && !(items instanceof SortedSet)) {
                // Equal sets can differ in order, and one set's order can differ from one run to the next.
                copies.sort(Comparator.comparing(String::valueOf));
            }
            return copies;
        }
        if (value.getClass().isArray()) {
            return copyParts(
                    IntStream.range(0, Array.getLength(value))
                            .mapToObj(i -> Array.get(value, i))
                            .toList(),
                    enclosing);
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copies = new TreeMap<>();
            map.forEach((key, item) -> copies.put(String.valueOf(key), item == null ? null : copy(item, enclosing)));
            return copies;
        }
        if (isPlatform(value.getClass())) {
            boolean fixedNumber =
                    value instanceof Number && !value.getClass().getName().contains(".atomic.");
            return fixedNumber ? value : value.toString();
        }
        Snapshot snapshot = shallow(value);
        snapshot.fields().replaceAll((name, field) -> field == null ? null : copy(field, enclosing));
        return snapshot;
    }

    private static boolean isPlatform(Class<?> type) {
        return type.getModule().isNamed() && type.getModule().getName().startsWith("java.");
    }
}
