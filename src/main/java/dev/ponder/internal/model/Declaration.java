package dev.ponder.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands at the top level of a DRL file. */
public sealed interface Declaration
        permits Rule, Declaration.Import, Declaration.Global, Declaration.Function, Declaration.Type {
    /** Returns what others call it by. */
    String name();

    Span span();

    /** Returns its annotations, and those of its fields and patterns. */
    default List<Name> annotations() {
        return List.of();
    }

    default boolean hasAnnotation(String name) {
        return annotations().stream().anyMatch(annotation -> annotation.text().equals(name));
    }

    /** Its name is {@code *} if it takes a whole package. */
    record Import(String name, String from, Span span) implements Declaration {
        public String target() {
            return from + "." + name;
        }
    }

    record Global(String name, Span span) implements Declaration {}

    /** Its result is the type that it returns, as written. */
    record Function(String name, String result, Span span, JavaCode code) implements Declaration {}

    /**
     * A declared type or enum.
     *
     * @param title where its name is written, unless that is a full one
     * @param labels the names of its fields as they are written, repeats and all
     * @param bounds where its fields' {@link Bound}s are written
     */
    record Type(
            FactType type,
            boolean isEnum,
            Span span,
            @Nullable Span title,
            List<Name> annotations,
            List<Span> fields,
            List<Name> labels,
            List<Span> bounds)
            implements Declaration {
        @Override
        public String name() {
            return type.name();
        }
    }
}
