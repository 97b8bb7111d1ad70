package dev.ponder.internal.codec;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** An object's fields by name. A run copies each fact many times, so the names are shared and a copy is one array. */
final class FieldValues extends AbstractMap<String, @Nullable Object> {
    private final List<String> names;
    private final @Nullable Object[] values;

    /** False only if none of the values has a {@link Link} in it, however deep. */
    final boolean linked;

    /** Takes the array over. */
    FieldValues(List<String> names, @Nullable Object[] values, boolean linked) {
        this.names = names;
        this.values = values;
        this.linked = linked;
    }

    @Override
    public @Nullable Object get(@Nullable Object name) {
        int place = name == null ? -1 : names.indexOf(name);
        return place < 0 ? null : values[place];
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return name != null && names.contains(name);
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super @Nullable Object> action) {
        for (int place = 0; place < values.length; place++) {
            action.accept(names.get(place), values[place]);
        }
    }

    @Override
    public Collection<@Nullable Object> values() {
        return Collections.unmodifiableList(Arrays.asList(values));
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<String, @Nullable Object>> iterator() {
                return new Iterator<>() {
                    private int place;

                    @Override
                    public boolean hasNext() {
                        return place < values.length;
                    }

                    @Override
                    public Entry<String, @Nullable Object> next() {
                        return new SimpleImmutableEntry<>(names.get(place), values[place++]);
                    }
                };
            }

            @Override
            public int size() {
                return values.length;
            }
        };
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Copies of one class share the very list.
    public boolean equals(@Nullable Object other) {
        return (other instanceof FieldValues that && names == that.names)
                ? Arrays.equals(values, that.values)
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
