package dev.ponder.internal.drools;

import dev.ponder.internal.drools.remedies.Conditions;
import dev.ponder.internal.model.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.model.AccumulatePattern;
import org.drools.model.Binding;
import org.drools.model.Condition;
import org.drools.model.Constraint;
import org.drools.model.Declaration;
import org.drools.model.EntryPoint;
import org.drools.model.From;
import org.drools.model.Model;
import org.drools.model.Query;
import org.drools.model.Rule;
import org.drools.model.SingleConstraint;
import org.drools.model.Variable;
import org.drools.model.patterns.PatternImpl;
import org.drools.model.patterns.QueryCallPattern;

/** Reads one rule of Drools' executable model. */
final class CompiledRuleReader {
    private static final java.util.regex.Pattern TEST = java.util.regex.Pattern.compile(
            "(?U)(?:\\$?\\w+\\s*:\\s*)?(?:(\\w+)\\s*([=!])=\\s*(" + Reading.CONSTANT + ")|(!?)\\s*(\\w+))");

    private final List<Query> queries;
    private final List<Reading> readings = new ArrayList<>();
    private final Map<String, Class<?>> facts = new HashMap<>();
    private final Set<String> entered = new HashSet<>();
    private final Set<Variable<?>> totals = new HashSet<>();

    /** For each variable that a pattern has bound, what it takes from that pattern's fact. */
    private final Map<Variable<?>, Reading> sources = new HashMap<>();

    private CompiledRuleReader(List<Query> queries) {
        this.queries = queries;
    }

    /** Returns the rules under their packages and compiled names. */
    static Map<String, CompiledRule> readAll(List<Model> packages) {
        List<Query> queries =
                packages.stream().flatMap(model -> model.getQueries().stream()).toList();
        return packages.stream()
                .flatMap(model -> model.getRules().stream())
                .collect(Collectors.toMap(
                        rule -> rule.getPackage() + "/" + rule.getName(),
                        rule -> new CompiledRuleReader(queries).read(rule)));
    }

    private CompiledRule read(Rule rule) {
        readWhole(rule.getView(), Reading.Use.PRESENT);
        String group = rule.getAttribute(Rule.Attribute.AGENDA_GROUP);
        Object salience = rule.getAttribute(Rule.Attribute.SALIENCE);
        String flow = rule.getAttribute(Rule.Attribute.RULEFLOW_GROUP);
        return new CompiledRule(
                readings,
                facts,
                flow != null && group.equals(Phase.MAIN.written) ? flow : group,
                salience instanceof Integer fixed ? fixed : null,
                rule.getAttribute(Rule.Attribute.ACTIVATION_GROUP));
    }

    private void readWhole(Condition conditions, Reading.Use use) {
        Conditions.walk(conditions)
                .filter(AccumulatePattern.class::isInstance)
                .forEach(total -> totals.addAll(List.of(total.getBoundVariables())));
        read(conditions, use);
    }

    private void read(Condition condition, Reading.Use use) {
        if (condition instanceof PatternImpl<?> pattern) {
            readPattern(pattern, use);
        } else if (condition instanceof QueryCallPattern call) {
            queries.stream()
                    .filter(query ->
                            query.getName().equals(call.getQuery().getName()) && entered.add(query.getName() + use))
                    .forEach(query -> readWhole(query.getView(), use));
        } else {
            Reading.Use inside = useInside(condition, use);
            Conditions.partsOf(condition).forEach(part -> read(part, inside));
        }
    }

    private static Reading.Use useInside(Condition condition, Reading.Use outside) {
        if (condition instanceof AccumulatePattern<?> total) {
            return Stream.of(total.getAccumulateFunctions())
                    .map(function -> function.createFunctionObject().getClass().getName())
                    .map(name -> name.matches("org\\.drools\\..*(Min|Max|CollectSet)AccumulateFunction")
                            ? Reading.Use.SURVEYED
                            : name.matches("org\\.drools\\..*Collect.*") ? Reading.Use.LISTED : Reading.Use.COUNTED)
                    .max(Comparator.naturalOrder())
                    .orElse(Reading.Use.SURVEYED);
        }
        return switch (condition.getType()) {
            case NOT, FORALL -> Reading.Use.ABSENT;
            case EXISTS -> outside.compareTo(Reading.Use.SURVEYED) > 0 ? Reading.Use.SURVEYED : outside;
            default -> outside;
        };
    }

    private void readPattern(PatternImpl<?> pattern, Reading.Use use) {
        Variable<?> fact = pattern.getPatternVariable();
        Object source = fact instanceof Declaration<?> declared ? declared.getSource() : null;
        if (use.isNegative()) {
            Stream.concat(Stream.<Variable<?>>of(pattern.getInputVariables()), inputsOf(pattern))
                    .map(sources::get)
                    .filter(Objects::nonNull)
                    .forEach(readings::add);
        }
        if (totals.contains(fact) || source instanceof From) {
            return;
        }
        Set<String> fields = fields(Stream.of(pattern.getWatchedProps()));
        String entryPoint = source instanceof EntryPoint named ? named.getName() : "";
        Map<Variable<?>, Set<String>> bound = new HashMap<>(Map.of(fact, Set.copyOf(fields)));
        for (Binding binding : pattern.getBindings()) {
            bound.put(
                    binding.getBoundVariable(),
                    fields(Stream.ofNullable(binding.getReactOn()).flatMap(Stream::of)));
        }
        bound.values().forEach(fields::addAll);
        if (!use.isNegative()) {
            bound.forEach((variable, read) -> sources.put(
                    variable, new Reading(fact.getType(), Reading.Use.COMPARED, read, List.of(), entryPoint)));
            facts.put(fact.getName(), fact.getType());
        }
        List<Reading.Test> tests = new ArrayList<>();
        readConstraint(pattern.getConstraint(), true, fields, tests);
        readings.add(new Reading(fact.getType(), use, fields, tests, entryPoint));
    }

    private static Stream<Variable<?>> inputsOf(PatternImpl<?> pattern) {
        return pattern.getBindings().stream().flatMap(binding -> Stream.<Variable<?>>of(binding.getInputVariables()));
    }

    private static void readConstraint(
            Constraint constraint, boolean required, Set<String> fields, List<Reading.Test> tests) {
        if (!(constraint instanceof SingleConstraint single)) {
            constraint
                    .getChildren()
                    .forEach(part -> readConstraint(
                            part, required && constraint.getType() != Constraint.Type.OR, fields, tests));
        } else if (single.getVariables().length > 0) {
            String[] named = single.getReactiveProps();
            fields.addAll(named.length == 0 ? Set.of(Effect.ALL) : fields(Stream.of(named)));
            Matcher test = TEST.matcher(
                    single.predicateInformation().getStringConstraint().strip());
            if (required && test.matches()) {
                tests.add(
                        test.group(1) == null
                                ? new Reading.Test(
                                        test.group(5),
                                        true,
                                        String.valueOf(test.group(4).isEmpty()))
                                : new Reading.Test(test.group(1), test.group(2).equals("="), test.group(3)));
            }
        }
    }

    private static Set<String> fields(Stream<String> names) {
        return names.filter(name -> !name.equals("this") && !name.startsWith("!"))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
