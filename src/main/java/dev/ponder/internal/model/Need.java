package dev.ponder.internal.model;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a compiled rule needs in order to match, in a form that plain loops can follow. A variable is known by its number. */
public sealed interface Need {
    default List<Need> parts() {
        return List.of();
    }

    default Stream<Need> walk() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Need::walk));
    }

    /** An object of some type that passes some tests. */
    sealed interface Pattern extends Need {
        Shape shape();
    }

    /** What a pattern takes. The fields are those that its tests and bindings name, in lower case. */
    record Shape(Class<?> type, int variable, List<Binding> bindings, List<Formula> tests, Set<String> fields) {}

    /** A variable that a pattern binds. The field is one that it takes as it is, or "". */
    record Binding(int variable, Formula value, String field) {}

    /**
     * A fact of the session.
     *
     * @param entryPoint "" for working memory itself
     * @param alone the tests that need no other fact
     * @param joins the others
     */
    record Stored(Shape shape, String entryPoint, List<Formula> alone, List<Formula> joins) implements Pattern {}

    /** An item of what an expression gives. */
    record From(Shape shape, Formula source) implements Pattern {}

    /** A value that is there already, such as a total. */
    record Known(Shape shape) implements Pattern {}

    record All(@Override List<Need> parts) implements Need {}

    record Any(@Override List<Need> parts) implements Need {}

    record None(Need of) implements Need {
        @Override
        public List<Need> parts() {
            return List.of(of);
        }
    }

    record Some(Need of) implements Need {
        @Override
        public List<Need> parts() {
            return List.of(of);
        }
    }

    record Eval(Formula test) implements Need {}

    /** With a key, it has a match for each group. */
    record Total(Need over, List<Sum> sums, @Nullable Formula key, int keyVariable) implements Need {
        @Override
        public List<Need> parts() {
            return List.of(over);
        }
    }

    /**
     * One function of a total.
     *
     * @param anyOrder whether the order of its items is known to make no difference, but to the order of a list
     * @param reversible whether it has code to take an item out again, so that its value may go by what has come and gone
     */
    record Sum(
            int variable,
            Formula item,
            Function<List<@Nullable Object>, @Nullable Object> function,
            boolean anyOrder,
            boolean reversible) {}

    /** An argument is a constant if it has no input, and otherwise that variable, which the query may bind. */
    record Call(String query, List<Formula> arguments) implements Need {}

    /** The place where a consequence fires. They are numbered in the order of the text. */
    record Then(int consequence, boolean breaks) implements Need {}

    /** With no test, it is an {@code else}. */
    record If(@Nullable Formula test, Then then, @Nullable If otherwise) implements Need {}
}
