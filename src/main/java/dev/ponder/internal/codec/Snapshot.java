package dev.ponder.internal.codec;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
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
        Object plain = Copier.ofPlain(value);
        return plain != null ? plain : new Copier(view).copy(value);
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
        if (fields instanceof FieldValues copied && !copied.linked) {
            return List.of();
        }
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
        List<Link> links = links();
        if (links.isEmpty()) {
            return changedIn((Snapshot) of(object, new View(any -> null, fullNames)));
        }
        IdentityHashMap<Object, Link> held = new IdentityHashMap<>(2);
        links.forEach(link -> held.put(link.target(), link));
        return changedIn((Snapshot) of(object, new View(held::get, fullNames)));
    }

    public List<String> changedIn(Snapshot later) {
        List<String> changed = new ArrayList<>(0);
        later.fields.forEach((name, value) -> {
            if (!Objects.equals(fields.get(name), value)) {
                changed.add(name);
            }
        });
        return changed;
    }

    /** Copies an object's own fields, and leaves their values as they are. */
    public static Snapshot shallow(Object object) {
        FactClass type = FactClass.of(object.getClass());
        return new Snapshot(
                object.getClass().getSimpleName(),
                new FieldValues(type.names(), type.valuesOf(object), true),
                type.hidesFields() ? object : null);
    }
}
