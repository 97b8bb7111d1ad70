package dev.ponder.internal.drools.remedies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.Model;
import org.drools.modelcompiler.CanonicalKiePackages;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;

/**
 * Drools adds the rules of a second package as it would to a running rule base. Where they share nodes with the first, a total
 * after those nodes no longer hears of any change. This adds the rules of all packages at once.
 */
final class OneNetwork {
    private OneNetwork() {}

    static KieBase of(List<Model> models, KieBaseConfiguration options, Consumer<RuleImpl> beforeAdding) {
        KiePackagesBuilder builder = new KiePackagesBuilder(options);
        models.forEach(builder::addModel);
        CanonicalKiePackages packages = builder.build();
        List<RuleImpl> rules = new ArrayList<>();
        for (KiePackage each : packages.getKiePackages()) {
            for (Object rule : List.copyOf(each.getRules())) {
                rules.add((RuleImpl) rule);
                ((InternalKnowledgePackage) each).removeRule((RuleImpl) rule);
            }
        }
        rules.sort(Comparator.comparing((RuleImpl rule) -> !rule.isQuery()).thenComparing(RuleImpl::getPackageName));
        InternalKnowledgeBase base = new KieBaseBuilder(options).createKieBase(packages);
        rules.forEach(rule -> base.getPackage(rule.getPackageName()).addRule(rule));
        rules.forEach(beforeAdding);
        base.addRules(rules);
        return base;
    }
}
