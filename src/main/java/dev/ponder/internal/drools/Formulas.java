package dev.ponder.internal.drools;

import dev.ponder.internal.model.Formula;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.model.Argument;
import org.drools.model.From;
import org.drools.model.Index;
import org.drools.model.SingleConstraint;
import org.drools.model.Value;
import org.drools.model.Variable;
import org.drools.model.functions.PredicateN;
import org.jspecify.annotations.Nullable;

/** Numbers one rule's variables, and takes its expressions out of the executable model. */
final class Formulas {
    private final Map<Variable<?>, Integer> numbers = new LinkedHashMap<>();
    private final int parameters;

    Formulas(Variable<?>[] parameters) {
        this.parameters = parameters.length;
        Stream.of(parameters).forEach(this::numberOf);
    }

    int numberOf(Variable<?> variable) {
        return numbers.computeIfAbsent(variable, any -> numbers.size());
    }

    boolean isParameter(int variable) {
        return variable < parameters;
    }

    List<String> names() {
        return numbers.keySet().stream().map(Variable::getName).toList();
    }

    Set<Integer> globals() {
        return numbers.keySet().stream()
                .filter(variable -> !variable.isFact())
                .map(this::numberOf)
                .collect(Collectors.toSet());
    }

    Formula of(String text, Variable<?>[] inputs, Function<@Nullable Object[], @Nullable Object> code) {
        return new Formula(text, Stream.of(inputs).map(this::numberOf).toList(), code);
    }

    Formula of(SingleConstraint test) {
        PredicateN predicate = test.getPredicate();
        String text = Operands.asWritten(
                test.predicateInformation().getStringConstraint().strip().replaceAll("\\s+", " "));
        return of(text.replaceFirst("^[\\w$]+ ?:(?!=) ?", ""), test.getVariables(), values -> {
            try {
                return predicate.test(values);
            } catch (Exception e) {
                throw Failable.rethrow(e);
            }
        });
    }

    @SuppressWarnings("unchecked") // It takes the pattern's object.
    Formula ownSideOf(Index<?, ?> index, Variable<?> object) {
        return of(
                "",
                new Variable<?>[] {object},
                values -> ((Index<Object, ?>) index).getLeftOperandExtractor().apply(values[0]));
    }

    Formula of(Argument<?> argument) {
        return argument instanceof Variable<?> variable
                ? of(variable.getName(), new Variable<?>[] {variable}, values -> values[0])
                : new Formula("", List.of(), none -> ((Value<?>) argument).getValue());
    }

    /** The model has an interface for each number of variables, and those have only their methods' names in common. */
    Formula of(From<?> from) {
        Variable<?>[] inputs = IntStream.rangeClosed(1, 11)
                .mapToObj(i -> MethodUtils.getAccessibleMethod(from.getClass(), "getVariable" + (i == 1 ? "" : i)))
                .filter(Objects::nonNull)
                .map(getter -> (Variable<?>) Failable.call(() -> getter.invoke(from)))
                .filter(Objects::nonNull)
                .toArray(Variable<?>[]::new);
        Object provider = Failable.call(() -> MethodUtils.invokeMethod(from, "getProvider"));
        if (provider == null) {
            return of("", inputs, values -> values[0]);
        }
        Method apply = Objects.requireNonNull(MethodUtils.getAccessibleMethod(
                provider.getClass(),
                "apply",
                Collections.nCopies(inputs.length, Object.class).toArray(Class<?>[]::new)));
        return of("", inputs, values -> Failable.call(() -> apply.invoke(provider, values)));
    }

    /** Returns a test that holds if all those of any one list do. */
    static Formula anyOf(List<List<Formula>> choices) {
        List<Integer> inputs = choices.stream()
                .flatMap(List::stream)
                .flatMap(test -> test.inputs().stream())
                .distinct()
                .toList();
        return new Formula(
                choices.stream()
                        .map(all -> all.stream().map(Formula::text).collect(Collectors.joining(" && ")))
                        .collect(Collectors.joining(" || ")),
                inputs,
                values -> choices.stream()
                        .anyMatch(all -> all.stream()
                                .allMatch(test -> Boolean.TRUE.equals(test.code()
                                        .apply(test.inputs().stream()
                                                .map(input -> values[inputs.indexOf(input)])
                                                .toArray())))));
    }

    /** Each model of a rule names its consequences anew, but with numbers that rise. The default one is last. */
    static int numberOf(String consequence, Collection<String> all) {
        ToLongFunction<String> rank = name -> name.equals(RuleImpl.DEFAULT_CONSEQUENCE_NAME)
                ? Long.MAX_VALUE
                : Long.parseLong(name.replaceAll("\\D", ""));
        return (int) all.stream()
                .distinct()
                .filter(other -> rank.applyAsLong(other) < rank.applyAsLong(consequence))
                .count();
    }
}
