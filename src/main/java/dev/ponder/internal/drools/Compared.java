package dev.ponder.internal.drools;

import dev.ponder.internal.codec.NamedValues;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.model.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.TupleImpl;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;

/** One test among a rule's conditions, and where the values that go into it are found. */
public final class Compared {

    private static final java.util.regex.Pattern JOIN = java.util.regex.Pattern.compile("(?U)\\w+ ?== ?\\$[\\w.]+");

    private final String text;
    private final boolean join;
    private final Map<String, Probe> probes = new LinkedHashMap<>();

    private record Probe(Declaration root, List<String> path) {}

    private Compared(String text, @Nullable Declaration fact, Map<String, Declaration> variables) {
        this.text = Operands.asWritten(text.strip().replaceAll("\\s+", " ")).replaceFirst("^[\\w$]+ ?:(?!=) ?", "");
        this.join = JOIN.matcher(this.text).matches();
        // That a field equals a constant says what it is.
        if (this.text.matches("(?U)!?\\w+|\\w+ ?== ?(" + Reading.CONSTANT + ")")) {
            return;
        }
        NamedValues.in(this.text).forEach((label, path) -> {
            Declaration variable = variables.get(path.get(0));
            if (variable != null) {
                probes.put(label, new Probe(variable, path.subList(1, path.size())));
            } else if (fact != null) {
                probes.put(label, new Probe(fact, path.subList(path.get(0).equals("this") ? 1 : 0, path.size())));
            }
        });
    }

    /** Returns the tests that a branch's own facts had to pass, and then its evals. */
    static List<Compared> allIn(
            List<RuleConditionElement> branch, Map<String, Declaration> variables, List<Rule> lineage) {
        List<Compared> all = new ArrayList<>();
        for (RuleConditionElement element : branch) {
            if (element instanceof Pattern pattern) {
                Declaration fact = pattern.getDeclaration() == null
                        ? null
                        : variables.get(pattern.getDeclaration().getIdentifier());
                for (Object constraint : pattern.getConstraints()) {
                    if (constraint instanceof LambdaConstraint test
                            && !test.getPredicateInformation()
                                    .getStringConstraint()
                                    .isBlank()) {
                        all.add(new Compared(test.getPredicateInformation().getStringConstraint(), fact, variables));
                    }
                }
            }
        }
        lineage.stream()
                .flatMap(Rule::evals)
                .filter(test -> branch.stream().anyMatch(EvalCondition.class::isInstance))
                .forEach(test -> all.add(new Compared(test, null, variables)));
        return all;
    }

    /** Returns whether it only ties a field to a variable. */
    public boolean isJoin() {
        return join;
    }

    public String text() {
        return text;
    }

    /** Returns the names of its values, as the rule writes them. */
    public Set<String> labels() {
        return probes.keySet();
    }

    /** Adds a copy of each value, in the order of the labels. */
    void addValues(TupleImpl match, ReteEvaluator session, List<@Nullable Object> values) {
        for (Probe probe : probes.values()) {
            Object value = NamedValues.follow(probe.root.getValue(session, match), probe.path);
            values.add(value == null ? null : NamedValues.isSmall(value) ? Snapshot.of(value) : NamedValues.UNSHOWN);
        }
    }
}
