package dev.ponder.internal.drools;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * The groups that every run has, in the order of their turns. Each gets its turn only when those before it have come to rest,
 * whatever the salience of their rules.
 */
public enum Phase {
    MAIN("MAIN"),
    NEXT("next"),
    /** For rules that are written with no group, but must wait for the shipped rules of {@link #NEXT}. */
    MAIN_LATER(""),
    NEXT_LATER(""),
    VERDICT("verdict");

    /** What a rule calls it. */
    final String written;

    /** What Drools calls it. No rule knows that name, so none can bring its turn on with {@code setFocus}. */
    final String group;

    Phase(String written) {
        this.written = written;
        this.group = written.equals("MAIN") ? written : "\0" + name();
    }

    public static Optional<Phase> named(String group) {
        return Stream.of(values())
                .filter(phase -> !group.isEmpty() && phase.written.equals(group))
                .findFirst();
    }
}
