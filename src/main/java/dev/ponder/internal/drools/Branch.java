package dev.ponder.internal.drools;

import dev.ponder.internal.model.Absence;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.model.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.base.ClassObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.NamedConsequenceInvoker;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * One way for a rule to match, with what is asked of it at every firing. Drools splits a rule at each {@code or}, and each
 * branch has variables and absences of its own.
 */
public final class Branch {
    public final Rule rule;

    /** The rule's position in its rule base. */
    public final int index;

    public final @Nullable Template sentence;
    public final List<Absence> absences;

    /** The variables that its sentence and absences show, without their {@code $}. */
    public final List<String> names;

    public final boolean bookkeeping;
    public final boolean citesAllGivens;
    public final boolean readsOnly;

    /** What follows from a conclusion in a later group is drawn at once. Bookkeeping hands the focus back for itself. */
    final int nextPhase;

    final List<Declaration> variables;

    final Map<String, Declaration> declarations;
    final int consequence;

    /** For each of those: 0, or if it is bound inside an {@code exists}, where the patterns of that begin in a match. */
    final List<Integer> witnesses;

    /** What its conditions compare, for a sentence that the rule does not have itself. */
    public final List<Compared> comparisons;

    final List<Totalled> totals;

    Branch(TerminalNode node, List<Rule> rules, List<String> stack) {
        index = IntStream.range(0, rules.size())
                .filter(i -> RuleBase.keyOf(rules.get(i)).equals(RuleBase.keyOf(node.getRule())))
                .findFirst()
                .orElseThrow();
        rule = rules.get(index);
        sentence = rule.sentence() == null ? null : Template.sentence(rule.sentence());

        Set<String> sought = new HashSet<>();
        findSoughtTypes(node.getSubRule(), false, sought);

        String fired = ((RuleTerminalNode) node).getConsequenceName();
        // A named consequence rests only on what comes before its call.
        List<RuleConditionElement> reached = node.getSubRule().getChildren().stream()
                .takeWhile(each -> fired.equals(RuleImpl.DEFAULT_CONSEQUENCE_NAME)
                        || !(each instanceof NamedConsequenceInvoker call && call.invokesConsequence(fired)))
                .toList();
        absences = absencesOf(
                rule.lineage(rules),
                sought,
                fired.equals(RuleImpl.DEFAULT_CONSEQUENCE_NAME)
                        ? Long.MAX_VALUE
                        : reached.stream().mapToLong(Branch::absencesIn).sum());
        declarations = new HashMap<>(node.getSubRule().getOuterDeclarations());
        if (!fired.equals(RuleImpl.DEFAULT_CONSEQUENCE_NAME)) {
            declarations
                    .keySet()
                    .retainAll(reached.stream()
                            .flatMap(each -> each.getOuterDeclarations().keySet().stream())
                            .toList());
        }
        Map<?, ?> named =
                (Map<?, ?>) Failable.call(() -> FieldUtils.readField(node.getRule(), "namedConsequences", true));
        consequence = Formulas.numberOf(
                fired,
                named == null
                        ? List.of()
                        : named.keySet().stream().map(String::valueOf).toList());
        Map<String, Declaration> bound = new HashMap<>(declarations);
        IdentityHashMap<Declaration, Integer> inner = new IdentityHashMap<>();
        for (RuleConditionElement element : reached) {
            if (element instanceof GroupElement group
                    && group.isExists()
                    && group.getChildren().get(0) instanceof GroupElement all
                    && all.isAnd()
                    && all.getChildren().get(0) instanceof Pattern first) {
                all.getOuterDeclarations().forEach((name, variable) -> {
                    if (bound.putIfAbsent(name.replaceFirst("_\\d+_sCoPe$", ""), variable) == null) {
                        inner.put(variable, first.getTupleIndex());
                    }
                });
            }
        }
        names = Stream.concat(Stream.ofNullable(sentence), absences.stream().map(Absence::what))
                .flatMap(template -> template.names().stream())
                .distinct()
                .filter(name -> bound.containsKey("$" + name) || bound.containsKey(name))
                .toList();
        variables = names.stream()
                .map(name -> bound.getOrDefault("$" + name, bound.get(name)))
                .toList();
        witnesses = variables.stream()
                .map(variable -> inner.getOrDefault(variable, 0))
                .toList();
        comparisons = rule.isBookkeeping() || ShippedHashes.hasName(rule)
                ? List.of()
                : Compared.allIn(reached, declarations, rule.lineage(rules));
        totals = rule.isBookkeeping() || ShippedHashes.hasName(rule) ? List.of() : Totalled.allIn(reached);
        bookkeeping = rule.isBookkeeping();
        citesAllGivens = rule.citesAllGivens();
        readsOnly = rule.consequence().readsOnly() || ShippedHashes.has(rule);
        int phase = stack.indexOf(node.getRule().getAgendaGroup());
        nextPhase = bookkeeping || phase < 0 || node.getRule().isMainAgendaGroup() ? stack.size() : phase + 1;
    }

    /** Takes only the first so many, counting from the rule that the others extend. */
    private static List<Absence> absencesOf(List<Rule> lineage, Set<String> sought, long most) {
        List<Absence> all = new ArrayList<>();
        for (int i = lineage.size() - 1; i >= 0; i--) {
            all.addAll(
                    0,
                    Absence.in(lineage.get(i))
                            .filter(absence -> !absence.alternative() || sought.contains(absence.type()))
                            .limit(most - all.size())
                            .toList());
        }
        return all;
    }

    private static long absencesIn(RuleConditionElement element) {
        if (element instanceof GroupElement group) {
            return group.isNot()
                    ? 1
                    : group.getChildren().stream().mapToLong(Branch::absencesIn).sum();
        }
        return element instanceof Pattern pattern && pattern.getSource() instanceof Accumulate ? 1 : 0;
    }

    /** Finds the types that this branch looks for under a {@code not} or in an {@code accumulate}. */
    private static void findSoughtTypes(RuleConditionElement element, boolean sought, Set<String> types) {
        if (sought && element instanceof Pattern pattern && pattern.getObjectType() instanceof ClassObjectType type) {
            types.add(type.getClassType().getSimpleName());
        }
        boolean seeks = element instanceof Accumulate || (element instanceof GroupElement group && group.isNot());
        for (RuleConditionElement part : element.getNestedElements()) {
            findSoughtTypes(part, sought || seeks, types);
        }
    }

    /** Returns whether its firings have values to show, beside those of its sentence. */
    public boolean hasChecks() {
        return !comparisons.isEmpty() || !totals.isEmpty();
    }
}
