package dev.ponder.internal.drools.remedies;

import java.lang.reflect.Field;
import java.util.Objects;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;

/** A private field of Drools' that each session needs changed. It is looked up once, as that costs more than the session. */
public record HiddenField(Field field) {
    public HiddenField(Class<?> owner, String name) {
        this(Objects.requireNonNull(FieldUtils.getField(owner, name, true), name));
    }

    public Object of(Object owner) {
        return Failable.call(() -> field.get(owner));
    }

    public void set(Object owner, Object value) {
        Failable.run(() -> field.set(owner, value));
    }
}
