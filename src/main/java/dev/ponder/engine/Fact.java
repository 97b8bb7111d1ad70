package dev.ponder.engine;

/**
 * A shipped fact type. It is immutable, so a proof can keep the fact itself where for any other it must keep
 * a copy.
 */
public interface Fact {
    /** Returns what stands for this fact when it is a field of another, or a value in a sentence. */
    default Object asValue() {
        return this;
    }
}
