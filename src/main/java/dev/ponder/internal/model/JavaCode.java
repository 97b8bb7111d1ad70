package dev.ponder.internal.model;

import java.util.List;
import java.util.Set;

/**
 * A consequence or a function, and what its text shows that it may do. Types are named as they are written.
 *
 * @param statements those that end with a semicolon, however deep in braces
 * @param variables those that it declares
 * @param concludes the types that it makes or inserts, with {@link #UNKNOWN} if it inserts what the text does not tell
 * @param changes the types that it modifies, updates or calls a setter of, likewise
 * @param assigns whether it has an assignment or an increment
 */
public record JavaCode(
        Span span,
        List<Span> statements,
        Set<String> variables,
        Set<String> concludes,
        Set<String> changes,
        List<Call> calls,
        List<Effect> effects,
        boolean assigns) {
    public static final String UNKNOWN = "?";

    /** The argument is the first word of its arguments, with its quotes if it is a string, or "" if it has none. */
    public record Call(String method, String argument) {}

    public boolean concludes(Class<?> type) {
        return concludes.contains(type.getSimpleName()) || concludes.contains(type.getName());
    }

    public boolean calls(String method) {
        return calls.stream().anyMatch(call -> call.method.equals(method));
    }

    /** Returns whether it plainly changes nothing: it calls only constructors, getters and {@code insert}. */
    public boolean readsOnly() {
        return !assigns
                && calls.stream()
                        .allMatch(call -> call.method.equals("insert")
                                || (call.argument.isEmpty() && call.method.matches("(get|is)\\p{Lu}.*")));
    }
}
