package dev.ponder.internal.codec;

import java.util.function.IntSupplier;

/** In a {@link Snapshot}: a field that holds another fact, which has a step of its own. Two are equal if it is the same object. */
public final class Link {
    private final Object target;
    private final Snapshot recorded;
    private final IntSupplier step;

    /** The step's number is 0 until a proof is written, and stays so if that does not have it. */
    public Link(Object target, Snapshot recorded, IntSupplier step) {
        this.target = target;
        this.recorded = recorded;
        this.step = step;
    }

    public Object target() {
        return target;
    }

    Snapshot recorded() {
        return recorded;
    }

    int step() {
        return step.getAsInt();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Link that && target == that.target;
    }

    @Override
    public int hashCode() {
        return recorded.type().hashCode();
    }

    @Override
    public String toString() {
        return recorded.type();
    }
}
