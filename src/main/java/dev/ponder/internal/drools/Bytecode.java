package dev.ponder.internal.drools;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.model.Model;
import org.drools.modelcompiler.CanonicalKieModuleModel;
import org.drools.util.ClassUtils;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.EqualityBehaviorOption;

/**
 * The classes that Drools made of some DRL. Fresh from the compiler or read from a cache, they become a rule base in the
 * same way.
 *
 * @param main the name of the class that lists the rules' packages
 * @param classes each class file, under its path
 */
record Bytecode(String main, Map<String, byte[]> classes) {
    /** Loads the classes into a loader of their own.  */
    RuleBase link(RuleCompiler compiler) {
        ProjectClassLoader loader = ProjectClassLoader.createProjectClassLoader(compiler.loader());
        loader.storeClasses(classes);
        classes.keySet().stream()
                .map(ClassUtils::convertResourceToClassName)
                .forEach(loader.getGeneratedClassNames()::add);
        KieBaseConfiguration options = RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader);
        options.setOption(compiler.byValue() ? EqualityBehaviorOption.EQUALITY : EqualityBehaviorOption.IDENTITY);
        List<Model> packages = packagesIn(loader);
        Map<String, CompiledRule> compiled = CompiledRuleReader.readAll(packages);

        return new RuleBase(
                compiler.remedies().link(packages, options),
                compiler.rules(),
                compiled,
                this,
                () -> packagesIn(loader),
                compiler.remedies());
    }

    private List<Model> packagesIn(ClassLoader loader) {
        try {
            Object project = loader.loadClass(main).getConstructor().newInstance();
            return ((CanonicalKieModuleModel) project)
                    .getModels().stream()
                            .sorted(Comparator.comparing(Model::getName))
                            .toList();
        } catch (ReflectiveOperationException e) {
            // A mistake that Drools finds only now is thrown by a constructor.
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }
}
