package dev.ponder.internal.codec;

import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.ponder.engine.Fact;
import dev.ponder.error.LimitException;
import java.lang.reflect.Array;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of an object's fields at one moment. Two are equal when all their fields are.
 *
 * @param original the object itself, if it has fields that it does not show. Then only its own {@code equals} can tell
 */
public record Snapshot(
        String type,
        Map<String, @Nullable Object> fields,
        @Nullable Object original) {
    @Override
    public boolean equals(Object other) {
        return other instanceof Snapshot that
                && type.equals(that.type)
                && fields.equals(that.fields)
                && Objects.equals(original, that.original);
    }

    /** Proofs and answers are put in order by this. */
    @Override
    public String toString() {
        return "Snapshot[type=" + type + ", fields=" + fields + "]";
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
        return of(value, View.WHOLE);
    }

    public static Object of(Object value, View view) {
        return isImmutable(value) ? value : copy(value, view, new ArrayList<>());
    }

    /**
     * How a copy is made.
     *
     * @param links gives what stands for an object inside another, or null to have it copied too
     * @param fullNames those of the classes that their simple names would not tell apart
     */
    public record View(Function<Object, @Nullable Link> links, Set<String> fullNames) {
        public static final View WHOLE = new View(any -> null, Set.of());
    }

    /** Returns the other facts that it holds, however deep. */
    public List<Link> links() {
        List<Link> links = new ArrayList<>(0);
        addLinks(this, links);
        return links;
    }

    private static void addLinks(@Nullable Object value, List<Link> links) {
        if (value instanceof Link link) {
            links.add(link);
        } else if (value instanceof Snapshot inner) {
            inner.fields.values().forEach(field -> addLinks(field, links));
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> addLinks(item, links));
        } else if (value instanceof Map<?, ?> map) {
            addLinks(map.values(), links);
        }
    }

    /** Returns the fields in which an object is no longer as this copy of it has them. The facts that it holds answer for themselves. */
    public List<String> changedIn(Object object, Set<String> fullNames) {
        IdentityHashMap<Object, Link> held = new IdentityHashMap<>(2);
        links().forEach(link -> held.put(link.target(), link));
        return changedIn((Snapshot) of(object, new View(held::get, fullNames)));
    }

    public List<String> changedIn(Snapshot later) {
        return later.fields.keySet().stream()
                .filter(name -> !Objects.equals(fields.get(name), later.fields.get(name)))
                .toList();
    }

    private static boolean isImmutable(Object value) {
        return value instanceof Fact
                || value instanceof String
                || value instanceof Integer
                || value instanceof Long
                || value instanceof Boolean
                || value instanceof Snapshot
                || value instanceof Link;
    }

    /** Copies an object's own fields, and leaves their values as they are. */
    public static Snapshot shallow(Object object) {
        FactClass type = FactClass.of(object.getClass());
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        type.fields().forEach(field -> values.put(field.name(), field.get(object)));
        return new Snapshot(object.getClass().getSimpleName(), values, type.hidesFields() ? object : null);
    }

    private static Object copy(Object value, View view, List<Object> enclosing) {
        if (isImmutable(value)) {
            return value;
        }
        if (value instanceof Enum<?> constant) {
return constant.getClass().getName().startsWith("dev.ponder.") ? constant : constant.name();
}
Link link = enclosing.isEmpty() ? null : view.links.apply(value);
        if (link != null && value != enclosing.get(0)) {
            return link;
        }
        for (Object outer : enclosing) { if (outer == value) { return "(this " + value.getClass().getSimpleName() + " again)"; } }
        if (enclosing.size() == StreamReadConstraints.DEFAULT_MAX_DEPTH) {
            throw new LimitException("a fact nests deeper than the limit of 1,000, so it could not be read back");
        }
        enclosing.add(value);
        Object copy = copyParts(value, view, enclosing);
        enclosing.remove(enclosing.size() - 1);
        return copy;
    }

    @SuppressWarnings("JavaUtilDate") // Users' facts have them.
    private static Object copyParts(Object value, View view, List<Object> enclosing) {
        
        if (value instanceof Optional<?> maybe && maybe.isPresent()) {
            return copy(maybe.get(), view, enclosing);
        }
        if (value instanceof Collection<?> items) {
            List<@Nullable Object> copies = new ArrayList<>(items.size());
            for (Object item : items) {
                copies.add(item == null ? null : copy(item, view, enclosing));
            }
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
                    view,
                    enclosing);
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copies = new TreeMap<>();
            map.forEach(
                    (key, item) -> copies.put(String.valueOf(key), item == null ? null : copy(item, view, enclosing)));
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
        Snapshot snapshot = shallow(value);
        snapshot.fields().replaceAll((name, field) -> field == null ? null : copy(field, view, enclosing));
        String name = value.getClass().getName();
        return view.fullNames.contains(name) ? new Snapshot(name, snapshot.fields, snapshot.original) : snapshot;
    }
}
