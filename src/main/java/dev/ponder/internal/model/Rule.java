package dev.ponder.internal.model;

import dev.ponder.decision.RuleRef;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule or a query, as its source has it.
 *
 * @param title where its name is written
 * @param parent the rule that it extends
 * @param sentence its {@code @explain} template
 * @param parameters those of a query
 * @param row null but in a decision table
 */
public record Rule(
        RuleRef ref,
        String namespace,
        boolean query,
        Span span,
        String text,
        Span title,
        @Nullable Name parent,
        List<Name> annotations,
        @Nullable String sentence,
        List<Attribute> attributes,
        List<String> parameters,
        List<Clause> clauses,
        JavaCode consequence,
        @Nullable TableRow row)
        implements Declaration {
    /** Such as {@code salience 1}. A value has no quotes. */
    public record Attribute(String name, String value, Span span) {}

    @Override
    public String name() {
        return ref.name();
    }

    /** Returns what tells it from all other rules in force. */
    public String key() {
        return namespace + "/" + name();
    }

    /** Returns whether it keeps order, and leaves no step in a proof. */
    public boolean isBookkeeping() {
        return hasAnnotation("bookkeeping");
    }

    /** Returns whether it rests on the whole problem. */
    public boolean citesAllGivens() {
        return hasAnnotation("citesAllGivens");
    }

    /** Returns false only for a literal {@code enabled false}. */
    public boolean isEnabled() {
        return attribute("enabled")
                .filter(enabled -> enabled.value.matches("\\(?\\s*false\\s*\\)?"))
                .isEmpty();
    }

    public Optional<Attribute> attribute(String name) {
        return attributes.stream()
                .filter(attribute -> attribute.name.equals(name))
                .findFirst();
    }

    public Optional<Attribute> group() {
        return attribute("ruleflow-group").or(() -> attribute("agenda-group"));
    }

    public Stream<Condition> conditions() {
        return clauses.stream().flatMap(clause -> clause.conditions().stream());
    }

    /** Returns what each {@code eval} at the top of its conditions tests. */
    public Stream<String> evals() {
        return conditions()
                .filter(condition -> condition.span().start() >= span.start() && condition instanceof Condition.Group)
                .map(condition -> text(condition.span()))
                .filter(test -> test.matches("(?s)eval\\s*\\(.*\\)"))
                .map(test -> test.substring(test.indexOf('(') + 1, test.length() - 1));
    }

    /** Returns every pattern in it, however deep. */
    public Stream<Condition.Pattern> patterns() {
        return conditions()
                .flatMap(Condition::walk)
                .filter(Condition.Pattern.class::isInstance)
                .map(Condition.Pattern.class::cast);
    }

    /** Returns the variables that it binds or declares anywhere. */
    public Stream<String> variables() {
        Stream<String> bound = clauses.stream()
                .flatMap(clause -> clause.variables().stream())
                .filter(variable -> variable.role() != Clause.Role.READ)
                .map(Clause.Variable::name);
        return Stream.of(parameters.stream(), bound, consequence.variables().stream())
                .flatMap(names -> names);
    }

    /** Returns this rule, the one of some others that it extends, and so on. */
    public List<Rule> lineage(Collection<Rule> others) {
        Map<String, Rule> line = new LinkedHashMap<>();
        for (Rule rule = this; rule != null && line.putIfAbsent(rule.name(), rule) == null; ) {
            Name above = rule.parent;
            rule = above == null
                    ? null
                    : others.stream()
                            .filter(other -> other.name().equals(above.text()))
                            .min(Comparator.comparing(other -> !other.namespace.equals(namespace)))
                            .orElse(null);
        }
        return List.copyOf(line.values());
    }

    public String text(Span part) {
        return text.substring(part.start() - span.start(), part.end() - span.start());
    }
}
