package dev.ponder.internal.codec;

import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.ponder.engine.Fact;
import dev.ponder.error.LimitException;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes one deep copy for {@link Snapshot#of}. */
final class Copier {
    private final Snapshot.View view;
    private final List<Object> enclosing = new ArrayList<>();
    private int links;

    Copier(Snapshot.View view) {
        this.view = view;
    }

    /** Returns the copy of a value that has no parts, or null if it may have some. These are the commonest, so they come first. */
    static @Nullable Object ofPlain(Object value) {
        if (value instanceof String
                || value instanceof Integer
                || value instanceof Long
                || value instanceof Boolean
                || value instanceof Double
                || value instanceof Snapshot
                || value instanceof Link
                || value.getClass() == BigDecimal.class) {
            return value;
        }
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getName().startsWith("dev.ponder.") ? constant : constant.name();
        }
        if (value instanceof LocalDate) {
            return value.toString();
        }
        return value instanceof Fact ? value : null;
    }

    Object copy(Object value) {
        Object plain = ofPlain(value);
        if (plain != null) {
            links += value instanceof Link || value instanceof Snapshot ? 1 : 0;
            return plain;
        }
        Link link = enclosing.isEmpty() ? null : view.links().apply(value);
        if (link != null && value != enclosing.get(0)) {
            links++;
            return link;
        }
        for (int i = 0; i < enclosing.size(); i++) {
            if (enclosing.get(i) == value) {
                return "(this " + value.getClass().getSimpleName() + " again)";
            }
        }
        if (enclosing.size() == StreamReadConstraints.DEFAULT_MAX_DEPTH) {
            throw new LimitException("a fact nests deeper than the limit of 1,000, so it could not be read back");
        }
        enclosing.add(value);
        Object copy = copyParts(value);
        enclosing.remove(enclosing.size() - 1);
        return copy;
    }

    @SuppressWarnings("JavaUtilDate") // Users' facts have them.
    private Object copyParts(Object value) {

        if (value instanceof Optional<?> maybe && maybe.isPresent()) {
            return copy(maybe.get());
        }
        if (value instanceof Collection<?> items) {
            List<@Nullable Object> copies = new ArrayList<>(items.size());
            for (Object item : items) {
                copies.add(item == null ? null : copy(item));
            }
            if (items instanceof Set && !(items instanceof SortedSet)) {
                // Equal sets can differ in order, and one set's order can differ from one run to the next.
                copies.sort(Comparator.comparing(String::valueOf));
            }
            return copies;
        }
        if (value.getClass().isArray()) {
            return copyParts(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList());
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copies = new TreeMap<>();
            map.forEach((key, item) -> copies.put(String.valueOf(key), item == null ? null : copy(item)));
            return copies;
        }
        if (FactClass.isPlatform(value.getClass())) {
            boolean fixedNumber =
                    value instanceof Number && !value.getClass().getName().contains(".atomic.");
            // A date's own text is in the machine's time zone, and lacks its milliseconds.
            Object shown = value instanceof Date date
                    ? Instant.ofEpochMilli(date.getTime())
                    : value instanceof Calendar day ? day.toInstant() : value;
            return fixedNumber ? value : shown.toString();
        }
        return copyFields(value);
    }

    private Snapshot copyFields(Object value) {
        Class<?> type = value.getClass();
        FactClass shown = FactClass.of(type);
        int before = links;
        @Nullable Object[] values = shown.valuesOf(value);
        for (int i = 0; i < values.length; i++) {
            values[i] = values[i] == null ? null : copy(values[i]);
        }
        return new Snapshot(
                view.fullNames().contains(type.getName()) ? type.getName() : type.getSimpleName(),
                new FieldValues(shown.names(), values, links > before),
                shown.hidesFields() ? value : null);
    }
}
