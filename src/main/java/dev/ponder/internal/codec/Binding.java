package dev.ponder.internal.codec;

import com.fasterxml.jackson.databind.JavaType;
import dev.ponder.internal.model.FactType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How JSON is bound to one class. It is worked out once for each rule set. */
final class Binding {
    /**
     * One field.
     *
     * @param key its name in JSON
     * @param strict whether no part of its value may be null
     */
    record Slot(
            FactClass.Property field,
            String key,
            JavaType type,
            boolean strict,
            FactType.@Nullable Property declaration) {}

    final List<Slot> slots;

    /** What an object of the class may have in JSON, but for an {@code @id}. */
    final List<String> keys;

    private final Class<?> type;
    private volatile @Nullable Instances instances;

    Binding(Class<?> type, FactReader types) {
        this.type = type;
        this.slots = FactClass.of(type).fields().stream()
                .map(field -> new Slot(
                        field,
                        FactClass.Property.key(field.name()),
                        types.values.mapper.constructType(field.type()),
                        types.isStrict(field),
                        types.declarationOf(field).orElse(null)))
                .toList();
        this.keys =
                Stream.concat(Stream.of("type"), slots.stream().map(Slot::key)).toList();
    }

    Instances instances() throws ReflectiveOperationException {
        Instances known = instances;
        if (known == null) {
            known = new Instances(type);
            instances = known;
        }
        return known;
    }
}
