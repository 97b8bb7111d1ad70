package dev.ponder.rules;

import dev.ponder.error.RuleFailureException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.kie.api.KieBase;
import org.kie.api.definition.type.FactType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A rule set, ready to run from any number of threads. */
public record CompiledRules(RuleSet source, KieBase base) {
    private static final Logger LOG = LoggerFactory.getLogger(CompiledRules.class);

    /** When inserting a fact does nothing, because it counts as one that is there already. */
    public enum Sameness {
        /** When it is that very object. */
        IDENTITY,
        /** When it is equal to one: a shipped fact by its fields, and a declared one by its {@code @key} fields. */
        KEYS,
        /** The same, but a concluded type that has no key goes by all its fields. */
        FIELDS
    }

    /**
     * Compiles the rules.
     *
     * @param vocabulary the shipped fact types, for suggestions
     * @throws RuleFailureException with the first mistake
     */
    public static CompiledRules compile(RuleSet source, Sameness sameness, List<Class<?>> vocabulary, RuleCache cache) {
        long started = System.nanoTime();
        Build build = build(source, sameness, cache);
        KieBase base = build.base();
        if (base == null) {
            new Diagnosis(source, vocabulary, Mistake::raise)
                    .report(build.errors().get(0));
            throw new IllegalStateException("a diagnosis always reports a mistake");
        }
        breakTiesByName(base, source);
        LOG.info(
                "{} {} rules ({}) in {} ms",
                build.cached() ? "Loaded" : "Compiled",
                source.rules().size(),
                source.ref().hash(),
                (System.nanoTime() - started) / 1_000_000);
        return new CompiledRules(source, base);
    }

    /** Returns all that keeps the rules from compiling, and all that compiles but cannot be meant. */
    public static List<Mistake> mistakesIn(RuleSet source, Sameness sameness, List<Class<?>> vocabulary) {
        List<Mistake> mistakes = new ArrayList<>();
        Build build = build(source, sameness, RuleCache.NONE);
        KieBase base = build.base();
        if (base == null) {
            Diagnosis diagnosis = new Diagnosis(source, vocabulary, mistakes::add);
            diagnosis.report(build.errors().get(0));
            base = diagnosis.compileTheRest().base();
        }
        if (base != null) {
            new Sentences(new CompiledRules(source, base), vocabulary, mistakes::add).check();
        }
        new Lint(source, found -> {
                    if (mistakes.stream()
                            .noneMatch(known -> known.file().equals(found.file()) && known.line() == found.line())) {
                        mistakes.add(found);
                    }
                })
                .check();
        return mistakes;
    }

    private static Build build(RuleSet source, Sameness sameness, RuleCache cache) {
        return Build.of(
                sameness == Sameness.FIELDS
                        ? source.files().stream().map(ValueTypes::in).toList()
                        : source.files(),
                sameness != Sameness.IDENTITY,
                cache);
    }

    /** Returns whether the DRL gives a declared field a default. Reflection cannot tell a default of 0 from none. */
    public boolean hasDefault(Field field) {
        return source.declaredTypes().stream()
                .filter(type -> type.fullName().equals(field.getDeclaringClass().getName()))
                .flatMap(type -> type.fields().stream())
                .anyMatch(declared -> declared.name().equals(field.getName()) && declared.initial() != null);
    }

    /** Left alone, Drools orders rules of equal salience by the hashes of their files' names. */
    private static void breakTiesByName(KieBase base, RuleSet source) {
        List<String> names =
                source.rules().stream().map(RuleDefinition::compiledName).toList();
        base.getKiePackages().stream()
                .flatMap(pack -> pack.getRules().stream())
                .forEach(rule -> ((RuleImpl) rule).setLoadOrder(names.indexOf(rule.getName())));
    }

    /** Returns the classes that Drools made for some of the declared types, by name. */
    public SortedMap<String, Class<?>> classesOf(Predicate<FactKind> chosen) {
        SortedMap<String, Class<?>> classes = new TreeMap<>();
        for (FactKind kind : source.declaredTypes()) {
            FactType type = chosen.test(kind) ? base.getFactType(kind.namespace(), kind.name()) : null;
            if (type != null) {
                classes.put(kind.name(), type.getFactClass());
            }
        }
        return classes;
    }
}
