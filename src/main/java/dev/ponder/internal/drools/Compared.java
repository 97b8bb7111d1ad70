package dev.ponder.internal.drools;

import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.model.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.TupleImpl;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;

/** One test among a rule's conditions, and where the values that go into it are found. */
public final class Compared {
    /** Stands for a value that is too large for a sentence, or cannot be found. */
    public static final Object UNSHOWN = new Object();

    private static final java.util.regex.Pattern PATH = java.util.regex.Pattern.compile(
            "(?U)\"(?:[^\"\\\\]|\\\\.)*+\"|(?<![\\w$.])([$\\p{Ll}][\\w$]*+(?:!?\\.\\p{Ll}\\w*+(?:\\(\\s*\\))?)*+)(\\s*\\()?");
    private static final int LONGEST_LIST = 5;

    private final String text;
    private final Map<String, Probe> probes = new LinkedHashMap<>();

    private record Probe(Declaration root, List<String> path) {}

    private Compared(String text, @Nullable Declaration fact, Map<String, Declaration> variables) {
        this.text = Operands.asWritten(text.strip().replaceAll("\\s+", " ")).replaceFirst("^[\\w$]+ ?:(?!=) ?", "");
        // That a field equals a constant says what it is.
        if (this.text.matches("(?U)!?\\w+|\\w+ ?== ?(" + Reading.CONSTANT + ")")) {
            return;
        }
        for (MatchResult found : PATH.matcher(this.text)
                .results()
                .filter(each -> each.group(1) != null)
                .toList()) {
            String label =
                    found.group(2) == null ? found.group(1) : found.group(1).replaceFirst("(^|!?\\.)\\w+$", "");
            List<String> path =
                    Stream.of(label.split("!?\\.")).map(Compared::fieldOf).toList();
            Declaration variable = variables.get(path.get(0));
            if (variable != null) {
                probes.put(label, new Probe(variable, path.subList(1, path.size())));
            } else if (fact != null && !label.isEmpty()) {
                probes.put(label, new Probe(fact, path.subList(path.get(0).equals("this") ? 1 : 0, path.size())));
            }
        }
    }

    private static String fieldOf(String step) {
        return StringUtils.uncapitalize(
                step.replaceFirst("^(?:get|is)(\\p{Lu}\\w*)\\(", "$1(").replaceFirst("\\(.*", ""));
    }

    /** Returns the tests that a branch's own facts had to pass, and then its evals. */
    static List<Compared> allIn(GroupElement branch, List<Rule> lineage) {
        Map<String, Declaration> variables = branch.getOuterDeclarations();
        List<Compared> all = new ArrayList<>();
        for (RuleConditionElement element : branch.getChildren()) {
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
        lineage.forEach(rule -> rule.evals().forEach(test -> all.add(new Compared(test, null, variables))));
        return all;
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
            Object value = probe.root.getValue(session, match);
            for (String name : probe.path) {
                value = step(value, name);
            }
            values.add(value == null ? null : isSmall(value) ? Snapshot.of(value) : UNSHOWN);
        }
    }

    private static @Nullable Object step(@Nullable Object from, String name) {
        if (from instanceof Collection<?> items && name.equals("size")) {
            return items.size();
        }
        if (from instanceof Number && name.endsWith("Value")) {
            return from;
        }
        Optional<FactClass.Property> field =
                from == null ? Optional.empty() : FactClass.of(from.getClass()).field(name);
        return from == null || field.isEmpty() ? UNSHOWN : field.get().get(from);
    }

    private static boolean isSmall(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.size() <= LONGEST_LIST && items.stream().allMatch(Compared::isSmall);
        }
        return value instanceof Enum
                || (value != null
                        && value != UNSHOWN
                        && !(value instanceof Map)
                        && !value.getClass().isArray()
                        && FactClass.isPlatform(value.getClass()));
    }
}
