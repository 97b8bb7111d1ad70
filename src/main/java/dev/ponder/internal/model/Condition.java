package dev.ponder.internal.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A condition of a rule, or a part of one. */
public sealed interface Condition {
    Span span();

    /** Returns the conditions that are directly inside it. */
    List<Condition> parts();

    /** Returns this condition and all that is inside it, in the order of the text. */
    default Stream<Condition> walk() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Condition::walk));
    }

    /**
     * Matches one fact or, if it has a part, what a {@code collect} or an {@code accumulate} makes of that.
     *
     * @param type as it is written
     * @param constraints what is between its brackets
     */
    record Pattern(Span span, String type, @Nullable String variable, Span constraints, List<Condition> parts)
            implements Condition {
        public String simpleType() {
            return type.substring(type.lastIndexOf('.') + 1);
        }
    }

    /** Any other condition. Only an {@code eval} has no parts. */
    record Group(Span span, Kind kind, List<Condition> parts) implements Condition {}

    enum Kind {
        AND,
        OR,
        NOT,
        EXISTS,
        FORALL,
        EVAL
    }
}
