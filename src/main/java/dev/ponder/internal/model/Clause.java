package dev.ponder.internal.model;

import java.util.List;

/**
 * One entry in a rule's list of conditions. It has several only if they stand in one pair of brackets.
 *
 * @param variables each mention of one, in order
 * @param respelt what Drools must be given in place of some stretches, to take them as they are meant
 * @param partlyBound the variables that are bound to arithmetic which is compared as well
 */
public record Clause(
        Span span, List<Condition> conditions, List<Variable> variables, List<Name> respelt, List<Name> partlyBound) {
    /** A variable's name has its {@code $}, if it is written with one. */
    public record Variable(String name, int offset, Role role) {}

    public enum Role {
        /** Before a colon. */
        BOUND,
        /** Before {@code :=}, passed by position, or in inline code: it is bound here unless it is already. */
        UNIFIED,
        READ
    }

    /** Returns whether later clauses can see every variable that it binds. */
    public boolean isOpen() {
        return conditions.stream()
                .flatMap(Condition::walk)
                .allMatch(condition -> condition.parts().isEmpty()
                        || (condition instanceof Condition.Group group
                                && (group.kind() == Condition.Kind.AND || group.kind() == Condition.Kind.OR)));
    }
}
