package dev.ponder.internal.drl;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.internal.model.Clause;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Name;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.text.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Finds what Drools compiles without a word, but that cannot be meant. */
record Lint(RuleSet source, Consumer<Mistake> mistakes) {

    private static final List<String> GROUPS = List.of("next", "verdict", "MAIN");

    void check() {
        rivalTypes();
        for (DrlFile model : source.models()) {
            RuleFile file = model.source();
            source.inForce(model).forEach(declaration -> {
                AnnotationLint.check(file, declaration, mistakes);
                if (declaration instanceof Declaration.Type type) {
                    repeatedFields(file, type);
                } else if (declaration instanceof Rule rule && !rule.query()) {
                    idleGroup(file, rule);
                    unboundVariables(file, rule);
                    reboundVariables(file, rule);
                    partlyBound(file, rule);
                    partialParent(file, rule);
                }
            });
        }
    }

    /** Drools keeps one of two declarations in a package, and a problem names a given type without its package. */
    private void rivalTypes() {
        List<FactType> earlier = new ArrayList<>();
        for (DrlFile file : source.models()) {
            for (FactType type : file.types().stream()
                    .filter(each -> !each.fields().isEmpty())
                    .toList()) {
                earlier.stream()
                        .filter(other -> other.fullName().equals(type.fullName())
                                ? !other.fields().equals(type.fields())
                                : other.name().equals(type.name()) && other.given() && type.given())
                        .findFirst()
                        .ifPresent(rival -> mistakes.accept(file.source().mistake(type.line(), type.clashWith(rival))));
                earlier.add(type);
            }
        }
    }

    /** Drools keeps only the last field of a name. */
    private void repeatedFields(RuleFile file, Declaration.Type type) {
        Set<String> names = new HashSet<>();
        for (Name field : type.labels()) {
            if (!names.add(field.text())) {
                mistakes.accept(file.mistakeAt(
                        field.span().start(),
                        "the field " + quote(field.text()) + " is declared already; expected it once"));
            }
        }
    }

    private void idleGroup(RuleFile file, Rule rule) {
        rule.group()
                .filter(group ->
                        !(source.spec().semantics().hasPhases() ? GROUPS : List.of("MAIN")).contains(group.value())
                                && !ShippedHashes.hasName(rule)
                                && !source.spec().settings().focus().contains(group.value())
                                && !source.givesFocusTo(group.value()))
                .ifPresent(group -> mistakes.accept(file.mistakeAt(
                        group.span().start(),
                        "nothing gives the group " + quote(group.value()) + " the focus, so this rule never fires; "
                                + (source.spec().settings().source() == null
                                        ? Spelling.hint(group.value(), GROUPS)
                                        : "expected it under focus in pack.yaml, or a setFocus"))));
    }

    /** After {@code contains} and the like, Drools does not notice until the condition is tested. */
    private void unboundVariables(RuleFile file, Rule rule) {
        Set<String> bound = source.variablesOf(rule);
        rule.clauses().stream()
                .flatMap(clause -> clause.variables().stream())
                .filter(used -> !bound.contains(used.name()) && !source.declares(used.name()))
                .findFirst()
                .ifPresent(used ->
                        mistakes.accept(file.mistakeAt(used.offset(), CompileErrors.noVariable(used.name(), bound))));
    }

    /** It looks like a join, but the second binding merely hides the first. */
    private void reboundVariables(RuleFile file, Rule rule) {
        Set<String> bound = rule.lineage(source.rules()).stream()
                .skip(1)
                .flatMap(above -> above.clauses().stream())
                .filter(Clause::isOpen)
                .flatMap(clause -> clause.variables().stream())
                .filter(variable -> variable.role() == Clause.Role.BOUND)
                .map(Clause.Variable::name)
                .collect(Collectors.toCollection(HashSet::new));
        for (Clause clause : rule.clauses()) {
            List<Clause.Variable> bindings = clause.variables().stream()
                    .filter(variable -> variable.role() == Clause.Role.BOUND)
                    .toList();
            bindings.stream()
                    .filter(binding -> bound.contains(binding.name()))
                    .forEach(binding -> mistakes.accept(file.mistakeAt(
                            binding.offset(),
                            "the variable " + quote(binding.name())
                                    + " is bound already, and this compares nothing; expected == " + binding.name()
                                    + ", or another name")));
            if (clause.isOpen()) {
                bindings.forEach(binding -> bound.add(binding.name()));
            }
        }
    }

    private void partlyBound(RuleFile file, Rule rule) {
        rule.clauses().stream()
                .flatMap(clause -> clause.partlyBound().stream())
                .forEach(variable -> mistakes.accept(file.mistakeAt(
                        variable.span().start(),
                        "Drools binds " + quote(variable.text())
                                + " to the first operand alone; expected the binding apart from the test, as in "
                                + variable.text() + " : a * b, " + variable.text() + " > 5")));
    }

    /**
     * A shipped rule may leave it to its pack's global which facts are news, and so matches where it concludes nothing. A search's
     * frontier allows for rules that extend others.
     */
    private void partialParent(RuleFile file, Rule rule) {
        Name parent = rule.parent();
        if (parent == null || source.spec().folders().contains(PackSpec.SEARCH)) {
            return;
        }
        Rule above = rule.lineage(source.rules()).stream().skip(1).findFirst().orElse(rule);
        if (above.namespace().equals(rule.namespace())
                && ShippedHashes.has(above)
                && source.spec().supplied().stream().anyMatch(above.text()::contains)) {
            mistakes.accept(
                    file.mistakeAt(
                            parent.span().start(),
                            "the rule " + quote(parent.text())
                                    + " deals with many facts in one firing, and cannot be extended; expected conditions of your own, written out"));
        }
    }
}
