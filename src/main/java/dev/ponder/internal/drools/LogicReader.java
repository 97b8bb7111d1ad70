package dev.ponder.internal.drools;

import dev.ponder.internal.drools.remedies.Conditions;
import dev.ponder.internal.model.Formula;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.Semantics;
import dev.ponder.internal.text.CodeParts;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.function.Failable;
import org.drools.model.AccumulatePattern;
import org.drools.model.Binding;
import org.drools.model.Condition;
import org.drools.model.Constraint;
import org.drools.model.Declaration;
import org.drools.model.EntryPoint;
import org.drools.model.From;
import org.drools.model.GroupByPattern;
import org.drools.model.Index;
import org.drools.model.SingleConstraint;
import org.drools.model.Variable;
import org.drools.model.consequences.ConditionalNamedConsequenceImpl;
import org.drools.model.consequences.NamedConsequenceImpl;
import org.drools.model.patterns.EvalImpl;
import org.drools.model.patterns.PatternImpl;
import org.drools.model.patterns.QueryCallPattern;
import org.jspecify.annotations.Nullable;

/** Reads a rule of the executable model as {@link Logic}. Its expressions stay Drools' own, and nothing of the network comes with them. */
@SuppressWarnings("rawtypes") // The model's own signatures have them.
final class LogicReader {
    private final Semantics semantics;
    private final Collection<String> consequences;
    private final Formulas formulas;
    private final Set<Variable<?>> totals = new HashSet<>();
    private @Nullable String unfollowed;
    private List<List<String>> unworded = List.of();

    LogicReader(Semantics semantics, Collection<String> consequences, Variable<?>... parameters) {
        this.formulas = new Formulas(parameters);
        this.semantics = semantics;
        this.consequences = consequences;
    }

    Logic read(Rule rule, Condition view, Logic.Turns turns) {
        Conditions.walk(view)
                .filter(AccumulatePattern.class::isInstance)
                .forEach(total -> totals.addAll(List.of(total.getBoundVariables())));
        unworded = rule.patterns()
                .filter(any -> rule.query())
                .<List<String>>map(pattern -> Stream.concat(
                                Stream.of(pattern.simpleType()),
                                CodeParts.split(rule.text(pattern.constraints()), ",").stream()
                                        .filter(test -> !test.matches("(?U)([\\w$]+\\s*:\\s*[\\w.]+)?")))
                        .toList())
                .collect(Collectors.toCollection(ArrayList::new));
        Need conditions = read(view);

        return new Logic(rule, conditions, formulas.names(), formulas.globals(), turns, unfollowed);
    }

    private Need read(Condition condition) {
        if (condition instanceof AccumulatePattern<?> total) {
            return total(total);
        }
        if (condition instanceof PatternImpl<?> pattern) {
            return pattern(pattern, worded(pattern, tests(pattern.getConstraint())));
        }
        if (condition instanceof EvalImpl eval) {
            return new Need.Eval(formulas.of(eval.getExpr()));
        }
        if (condition instanceof QueryCallPattern call) {
            if (!call.isOpen()) {
                unfollowed = "a query that is called with ?";
            }
            return new Need.Call(
                    call.getQuery().getName(),
                    Stream.of(call.getArguments()).map(formulas::of).toList());
        }
        if (condition instanceof NamedConsequenceImpl then) {
            return then(then);
        }
        if (condition instanceof ConditionalNamedConsequenceImpl branch) {
            return branch(branch);
        }
        List<Condition> parts = condition.getSubConditions();
        return switch (condition.getType()) {
            case AND -> all(parts);
            case OR -> new Need.Any(parts.stream().map(this::read).toList());
            case NOT -> new Need.None(read(parts.get(0)));
            case EXISTS -> new Need.Some(read(parts.get(0)));
            case FORALL -> forall(parts.get(0));
            default -> {
                unfollowed = "a condition of the kind " + condition.getType();
                yield all(List.of());
            }
        };
    }

    /** Drools keeps no text for a query's tests. They get that of the next pattern of their type, if it has as many. */
    private List<Formula> worded(PatternImpl<?> pattern, List<Formula> tests) {
        List<String> written = unworded.stream()
                .filter(each -> each.get(0)
                        .equals(pattern.getPatternVariable().getType().getSimpleName()))
                .findFirst()
                .orElse(null);
        if (written == null || !unworded.remove(written) || written.size() != tests.size() + 1) {
            return tests;
        }
        return IntStream.range(0, tests.size())
                .mapToObj(i -> new Formula(
                        written.get(i + 1), tests.get(i).inputs(), tests.get(i).code()))
                .toList();
    }

    /** The model may have the pattern for a total's result before the total. */
    private Need all(List<Condition> parts) {
        List<Condition> ordered = new ArrayList<>(parts);
        for (Condition total :
                parts.stream().filter(AccumulatePattern.class::isInstance).toList()) {
            List<Condition> early = ordered.subList(0, ordered.indexOf(total)).stream()
                    .filter(part -> part instanceof PatternImpl<?> pattern
                            && List.of(total.getBoundVariables()).contains(pattern.getPatternVariable()))
                    .toList();
            ordered.removeAll(early);
            ordered.addAll(ordered.indexOf(total) + 1, early);
        }
        return new Need.All(ordered.stream().map(this::read).toList());
    }

    private Need forall(Condition inside) {
        if (inside instanceof PatternImpl<?> only) {
            Need.Shape shape = shape(only, tests(only.getConstraint()));
            return new Need.None(new Need.All(List.of(pattern(only, List.of()), new Need.None(new Need.Known(shape)))));
        }
        List<Condition> parts = inside.getSubConditions();
        Need first = read(parts.get(0));
        Need noException =
                new Need.None(new Need.All(List.of(first, new Need.None(all(parts.subList(1, parts.size()))))));
        boolean needsOne = !semantics.closesTraps()
                && parts.size() == 2
                && parts.get(1) instanceof PatternImpl<?> second
                && second.getConstraint().getChildren().stream()
                        .anyMatch(test -> test instanceof SingleConstraint single
                                && single.getIndex() != null
                                && single.getIndex().getConstraintType() == Index.ConstraintType.FORALL_SELF_JOIN);
        return needsOne ? new Need.All(List.of(new Need.Some(first), noException)) : noException;
    }

    private Need pattern(PatternImpl<?> pattern, List<Formula> tests) {
        Need.Shape shape = shape(pattern, tests);
        Object source = pattern.getPatternVariable() instanceof Declaration<?> declared ? declared.getSource() : null;
        if (pattern.isPassive() && !(source instanceof From)) {
            unfollowed = "a pattern that is marked with ?";
        }
        if (source instanceof From<?> from) {
            return new Need.From(shape, formulas.of(from));
        }
        if (totals.contains(pattern.getPatternVariable())) {
            return new Need.Known(shape);
        }
        Set<Integer> own = new HashSet<>(formulas.globals());
        own.add(shape.variable());
        shape.bindings().stream()
                .filter(binding ->
                        own.containsAll(binding.value().inputs()) && !formulas.isParameter(binding.variable()))
                .toList()
                .forEach(binding -> own.add(binding.variable()));
        Predicate<Formula> alone = test -> own.containsAll(test.inputs());
        return new Need.Stored(
                shape,
                source instanceof EntryPoint named ? named.getName() : "",
                tests.stream().filter(alone).toList(),
                tests.stream().filter(alone.negate()).toList());
    }

    private Need.Shape shape(PatternImpl<?> pattern, List<Formula> tests) {
        Set<String> fields = new HashSet<>(List.of(pattern.getWatchedProps()));
        singles(pattern.getConstraint()).forEach(test -> fields.addAll(List.of(test.getReactiveProps())));
        List<Need.Binding> bindings = new ArrayList<>();
        for (Binding binding : pattern.getBindings()) {
            String[] read = Objects.requireNonNullElse(binding.getReactOn(), new String[0]);
            fields.addAll(List.of(read));
            bindings.add(new Need.Binding(
                    formulas.numberOf(binding.getBoundVariable()),
                    formulas.of("", binding.getInputVariables(), binding::eval),
                    read.length == 1 ? read[0] : ""));
        }
        // A query's test of equality is what binds a parameter that its caller left open.
        singles(pattern.getConstraint())
                .filter(test ->
                        test.getIndex() != null && test.getIndex().getConstraintType() == Index.ConstraintType.EQUAL)
                .forEach(test -> Stream.of(test.getVariables())
                        .skip(1)
                        .map(formulas::numberOf)
                        .filter(formulas::isParameter)
                        .forEach(parameter -> bindings.add(new Need.Binding(
                                parameter, formulas.ownSideOf(test.getIndex(), pattern.getPatternVariable()), ""))));
        return new Need.Shape(
                ClassUtils.primitiveToWrapper(pattern.getPatternVariable().getType()),
                formulas.numberOf(pattern.getPatternVariable()),
                bindings,
                tests,
                fields.stream().map(field -> field.toLowerCase(Locale.ROOT)).collect(Collectors.toSet()));
    }

    private static Stream<SingleConstraint> singles(Constraint constraint) {
        return constraint instanceof SingleConstraint single
                ? Stream.of(single).filter(test -> test.getVariables().length > 0)
                : constraint.getChildren().stream().flatMap(LogicReader::singles);
    }

    private List<Formula> tests(Constraint constraint) {
        if (singles(constraint).anyMatch(SingleConstraint::isTemporal)) {
            unfollowed = "an operator on the times of events";
            return List.of();
        }
        if (constraint instanceof SingleConstraint single) {
            return single.equals(SingleConstraint.TRUE) ? List.of() : List.of(formulas.of(single));
        }
        List<List<Formula>> parts =
                constraint.getChildren().stream().map(this::tests).toList();
        return constraint.getType() == Constraint.Type.OR
                ? List.of(Formulas.anyOf(parts))
                : parts.stream().flatMap(List::stream).toList();
    }

    private Need total(AccumulatePattern<?> total) {
        Need over = read(total.getCondition());
        List<Need.Sum> sums =
                Stream.of(total.getAccumulateFunctions()).map(this::sum).toList();
        return total instanceof GroupByPattern<?, ?> grouped
                ? new Need.Total(
                        over,
                        sums,
                        formulas.of("", grouped.getVars(), grouped.getGroupingFunction()::apply),
                        formulas.numberOf(grouped.getVarKey()))
                : new Need.Total(over, sums, null, -1);
    }

    private Need.Sum sum(org.drools.model.functions.accumulate.AccumulateFunction written) {
        Object function = written.createFunctionObject();
        if (!(function instanceof org.kie.api.runtime.rule.AccumulateFunction)) {
            unfollowed = "an accumulate with a function of its own";
        }
        String name = function.getClass().getName();
        return new Need.Sum(
                formulas.numberOf(written.getResult()),
                written.getSource() == null
                        ? new Formula("", List.of(), none -> true)
                        : formulas.of(written.getSource()),
                items -> resultOf(
                        (org.kie.api.runtime.rule.AccumulateFunction<?>) written.createFunctionObject(), items),
                name.startsWith("dev.ponder.")
                        || name.matches("org\\.drools\\..*(Collect\\w*|Count)AccumulateFunction"),
                !(function instanceof org.kie.api.runtime.rule.AccumulateFunction<?> own) || own.supportsReverse());
    }

    private static <C extends Serializable> @Nullable Object resultOf(
            org.kie.api.runtime.rule.AccumulateFunction<C> function, List<@Nullable Object> items) {
        C context = function.initContext(function.createContext());
        items.forEach(item -> function.accumulateValue(context, item));
        return Failable.call(() -> function.getResult(context));
    }

    private Need.Then then(NamedConsequenceImpl then) {
        return new Need.Then(Formulas.numberOf(then.getName(), consequences), then.isBreaking());
    }

    private Need.If branch(ConditionalNamedConsequenceImpl branch) {
        return new Need.If(
                branch.getExpr() == null ? null : formulas.of(branch.getExpr()),
                then(branch.getThenConsequence()),
                branch.getElseBranch() == null ? null : branch(branch.getElseBranch()));
    }
}
