package dev.ponder.internal.referee;

import dev.ponder.internal.model.Formula;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The values of one rule's variables, as far as its conditions have been followed. */
public final class Frame {
    /** The value of a variable that nothing has bound. */
    public static final Object UNBOUND = new Object();

    public final Logic logic;

    /** A binding stands for its value, which is worked out only when it is used: a test may be there to guard it against a null. */
    private final @Nullable Object[] values;

    Frame(Logic logic, Function<String, @Nullable Object> globals) {
        this(logic, new Object[logic.variables().size()]);
        Arrays.fill(values, UNBOUND);
        logic.globals()
                .forEach(global ->
                        values[global] = globals.apply(logic.variables().get(global)));
    }

    private Frame(Logic logic, @Nullable Object[] values) {
        this.logic = logic;
        this.values = values;
    }

    public Frame copy() {
        return new Frame(logic, values.clone());
    }

    /** Returns a copy with one more variable bound. */
    public Frame with(int variable, @Nullable Object value) {
        Frame next = copy();
        next.values[variable] = value;
        return next;
    }

    /** Makes an object that of a pattern. */
    public void put(Need.Shape shape, @Nullable Object object) {
        values[shape.variable()] = object;
        for (Need.Binding binding : shape.bindings()) {
            // What a query is given stays as it is.
            if (binding.variable() >= logic.rule().parameters().size() || values[binding.variable()] == UNBOUND) {
                values[binding.variable()] = binding;
            }
        }
    }

    public @Nullable Object get(int variable) {
        return values[variable] instanceof Need.Binding binding ? valueOf(binding.value()) : values[variable];
    }

    public Optional<Need.Binding> bindingOf(int variable) {
        return values[variable] instanceof Need.Binding binding ? Optional.of(binding) : Optional.empty();
    }

    public boolean has(int variable) {
        return values[variable] != UNBOUND;
    }

    public boolean canTell(Formula formula) {
        return formula.inputs().stream().allMatch(this::has);
    }

    public @Nullable Object valueOf(Formula formula) {
        @Nullable Object[] inputs = new Object[formula.inputs().size()];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = get(formula.inputs().get(i));
            if (inputs[i] == UNBOUND) {
                return UNBOUND;
            }
        }
        return formula.code().apply(inputs);
    }

    /** A test of what is unbound, such as what a query is to find, does not fail. */
    public boolean passes(Formula test) {
        return !Boolean.FALSE.equals(valueOf(test));
    }

    public boolean passes(List<Formula> tests) {
        for (Formula test : tests) {
            if (!passes(test)) {
                return false;
            }
        }
        return true;
    }
}
