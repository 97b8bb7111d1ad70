package dev.ponder.internal.referee;

import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.numbers.Numbers;
import java.math.MathContext;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Enough of a value to know it again, though the engine and the referee each work it out for themselves. A list's order does not
 * count. An object is the same if it is that very object or, if it is no fact, if its plain fields are as they were.
 */
record Likeness(@Nullable Object object, Object content) {
    static Likeness of(@Nullable Object value, Memory memory) {
        Object content = contentOf(value, memory);
        return new Likeness((content instanceof Snapshot || content instanceof Held) ? value : null, content);
    }

    private static Object contentOf(@Nullable Object value, Memory memory) {
        if (value == null) {
            return Optional.empty();
        }
        if (value instanceof Number && Numbers.isFinite(value)) {
            boolean rough = value instanceof Double || value instanceof Float;
            return (rough ? Numbers.decimal(value).round(new MathContext(12)) : Numbers.decimal(value))
                    .stripTrailingZeros();
        }
        if (value instanceof Object[] items) {
            return contentOf(Arrays.asList(items), memory);
        }
        if (value instanceof Map<?, ?> map) {
            return contentOf(map.values(), memory);
        }
        if (value instanceof Collection<?> items) {
            long sum = 0;
            for (Object item : items) {
                long mixed = hashOfItem(item, memory) * 0x9e3779b97f4a7c15L;
                sum += (mixed ^ (mixed >>> 32)) * 0x9e3779b97f4a7c15L;
            }
            return List.of(items.size(), sum);
        }
        if (value instanceof Enum || FactClass.isPlatform(value.getClass())) {
            return Snapshot.of(value);
        }
        Held held = memory.find(value, "");
        if (held != null) {
            return held;
        }
        Snapshot fields = Snapshot.shallow(value);
        Map<String, @Nullable Object> plain = new HashMap<>(fields.fields());
        plain.values()
                .removeIf(field -> !(field instanceof String
                        || field instanceof Number
                        || field instanceof Boolean
                        || field instanceof Enum
                        || field instanceof Temporal));
        return new Snapshot(fields.type(), plain, null);
    }

    /** An object that was not given may become a fact, or change, while the list that has it stays as it is. */
    private static int hashOfItem(@Nullable Object item, Memory memory) {
        Object content = contentOf(item, memory);
        boolean mayChange = content instanceof Snapshot || (content instanceof Held held && held.since > 0);
        return item != null && mayChange ? item.getClass().hashCode() : content.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Likeness that
                && ((object != null && object == that.object) || content.equals(that.content));
    }

    @Override
    public int hashCode() {
        return (object == null ? content : object.getClass()).hashCode();
    }
}
