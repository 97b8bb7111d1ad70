package dev.ponder.engine;

import dev.ponder.rules.Absence;
import dev.ponder.rules.RuleDefinition;
import dev.ponder.rules.Template;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.reteoo.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * One way for a rule to match, with what must be recorded when it does. Drools splits a rule at each {@code or}, and
 * each branch has variables and absences of its own.
 *
 * @param index the rule's position in its rule set
 * @param names the variables that its sentence and absences show, without their {@code $}
 * @param declarations where to find each of those in a match
 * @param readsOnly whether its consequence plainly changes nothing that it matched, which spares looking
 */
record Branch(
        RuleDefinition rule,
        int index,
        List<Absence> absences,
        List<String> names,
        List<Declaration> declarations,
        boolean readsOnly) {

    static Branch of(TerminalNode node, List<RuleDefinition> rules) {
        RuleDefinition rule = rules.stream()
                .filter(each -> each.compiledName().equals(node.getRule().getName()))
                .findFirst()
                .orElseThrow();
        Set<String> soughtTypes = new HashSet<>();
        findSoughtTypes(node.getSubRule(), false, soughtTypes);
        List<Absence> absences = Stream.iterate(rule, Objects::nonNull, child -> named(child.parent(), rules))
                .flatMap(ancestor -> ancestor.absences().stream())
                .filter(absence -> !absence.alternative() || soughtTypes.contains(absence.type()))
                .toList();

        Map<String, Declaration> bound = node.getSubRule().getOuterDeclarations();
        List<String> names = new ArrayList<>();
        List<Declaration> declarations = new ArrayList<>();
        Stream.concat(Stream.ofNullable(rule.sentence()), absences.stream().map(Absence::what))
                .map(Template::names)
                .flatMap(Collection::stream)
                .distinct()
                .forEach(name -> {
                    Declaration declaration = bound.getOrDefault("$" + name, bound.get(name));
                    if (declaration != null) {
                        names.add(name);
                        declarations.add(declaration);
                    }
                });
        return new Branch(rule, rules.indexOf(rule), absences, names, declarations, readsOnly(rule));
    }

    /** It has no assignment and no call, but to constructors, getters and {@code insert}. */
    private static boolean readsOnly(RuleDefinition rule) {
        String consequence = rule.text().substring(Math.max(0, rule.text().indexOf("then")));
        return !consequence
                .replaceAll("\\bnew\\s+\\w+\\s*\\(|\\.(get|is)\\p{Lu}\\w*\\(\\)|\\binsert\\s*\\(", "")
                .matches("(?s).*([\\w>]\\s*\\(|=|\\+\\+|--).*");
    }

    private static @Nullable RuleDefinition named(@Nullable String name, List<RuleDefinition> rules) {
        return rules.stream()
                .filter(rule -> rule.name().equals(name))
                .findFirst()
                .orElse(null);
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
}
