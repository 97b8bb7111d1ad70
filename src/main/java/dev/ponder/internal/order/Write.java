package dev.ponder.internal.order;

import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.model.Effect;

/**
 * An {@link Effect} with the class behind its name.
 *
 * @param exact whether the fact is of that very class, and not perhaps of a subclass
 */
public record Write(Effect effect, Class<?> type, boolean exact) {
    public boolean inserts() {
        return effect.kind() == Effect.Kind.INSERT || effect.kind() == Effect.Kind.INSERT_LOGICAL;
    }

    /** Returns whether the fact may be of a type. */
    public boolean mayBe(Class<?> other) {
        return other.isAssignableFrom(type) || (!exact && type.isAssignableFrom(other));
    }

    /** Returns whether a pattern may match other facts afterwards, or find other values in them. */
    public boolean affects(Reading reading) {
        boolean whole = inserts() || effect.kind() == Effect.Kind.DELETE;
        return mayBe(reading.type())
                && (whole
                        ? reading.use() != Reading.Use.COMPARED
                        : effect.fields().keySet().stream().anyMatch(reading::reads));
    }

    /** Returns whether it can give a pattern no fact that this did not have. */
    boolean onlyRemovesFrom(Reading reading) {
        return effect.kind() == Effect.Kind.DELETE
                || effect.fields().entrySet().stream().anyMatch(set -> reading.rulesOut(set.getKey(), set.getValue()));
    }
}
