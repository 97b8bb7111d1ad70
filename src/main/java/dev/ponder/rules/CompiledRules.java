package dev.ponder.rules;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.kie.api.KieBase;
import org.kie.api.definition.type.FactType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A rule set, ready to run from any number of threads.
 *
 * @param givenTypes the types that a problem may bring facts of, by name
 */
public record CompiledRules(RuleSet source, KieBase base, Map<String, Class<?>> givenTypes) {
    private static final Logger LOG = LoggerFactory.getLogger(CompiledRules.class);

    /**
     * Compiles the rules, or says where they are wrong.
     *
     * @param byValue whether a fact equal to one already present counts as the same fact
     */
    public static CompiledRules compile(RuleSet source, boolean byValue) {
        long started = System.nanoTime();
        Build build = Build.of(source.files(rule -> true), byValue);
        KieBase base = build.base();
        if (base == null) {
            throw new Diagnosis(source).locate(build.error());
        }
        breakTiesByName(base, source);
        LOG.info(
                "Compiled {} rules ({}) in {} ms",
                source.rules().size(),
                source.ref().hash(),
                (System.nanoTime() - started) / 1_000_000);
        return new CompiledRules(source, base, givenTypes(base, source));
    }

    /** Returns whether the DRL gives a declared field a default. Reflection cannot tell a default of 0 from none. */
    public boolean hasDefault(Field field) {
        String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
        return source.parsedFiles().stream().anyMatch(file -> file.defaulted().contains(name));
    }

    /** Left alone, Drools orders rules of equal salience by the hashes of their files' names. */
    private static void breakTiesByName(KieBase base, RuleSet source) {
        List<String> names = source.rules().stream().map(RuleDefinition::name).toList();
        base.getKiePackages().stream()
                .flatMap(pack -> pack.getRules().stream())
                .forEach(rule -> ((RuleImpl) rule).setLoadOrder(names.indexOf(rule.getName())));
    }

    private static Map<String, Class<?>> givenTypes(KieBase base, RuleSet source) {
        SortedMap<String, Class<?>> types = new TreeMap<>();
        for (ParsedFile file : source.parsedFiles()) {
            for (String name : file.givenTypes()) {
                FactType type = base.getFactType(file.namespace().isEmpty() ? "defaultpkg" : file.namespace(), name);
                if (type != null) {
                    types.put(name, type.getFactClass());
                }
            }
        }
        return types;
    }
}
