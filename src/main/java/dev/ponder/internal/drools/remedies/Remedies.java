package dev.ponder.internal.drools.remedies;

import com.github.javaparser.StaticJavaParser;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.LambdaExpr;
import dev.ponder.internal.model.Semantics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.compiler.kie.builder.impl.InternalKieModule;
import org.drools.compiler.kie.builder.impl.KieModuleKieProject;
import org.drools.compiler.kproject.models.KieBaseModelImpl;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.phreak.RuleNetworkEvaluatorImpl;
import org.drools.core.reteoo.TupleImpl;
import org.drools.model.AccumulatePattern;
import org.drools.model.Condition;
import org.drools.model.GroupByPattern;
import org.drools.model.Model;
import org.drools.model.codegen.execmodel.CanonicalModelKieProject;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.PackageModel;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.internal.builder.KnowledgeBuilder;

/**
 * Applies each remedy at its stage: to the Java that Drools generates, to the model that this builds, or to a session. The
 * exception is {@code Operands}, which mends the DRL itself, and so is beside the parser.
 */
public record Remedies(Semantics semantics, Consumer<Trap> traps) {
    private static final HiddenField TOTALS = new HiddenField(RuleNetworkEvaluatorImpl.class, "pAccNode");
    private static final HiddenField GROUPS = new HiddenField(RuleNetworkEvaluatorImpl.class, "pGroupByNode");
    private static final HiddenField NOT = new HiddenField(RuleNetworkEvaluatorImpl.class, "pNotNode");
    private static final HiddenField EXISTS = new HiddenField(RuleNetworkEvaluatorImpl.class, "pExistsNode");

    /**
     * Something in a rule that Drools means so, and that these semantics therefore leave as it is.
     *
     * @param rule its package and compiled name
     * @param cause follows the rule's name
     * @param field of the type with that name, if it is a trap only where some rule modifies that
     */
    public record Trap(
            String rule,
            String cause,
            @Nullable String type,
            @Nullable String field) {}

    /** Drools' executable model, with a pause between generating Java and compiling it. */
    public KieModuleKieProject project(InternalKieModule module, ClassLoader loader) {
        // Drools remembers getters by their classes' names, and forgets them only at the end of a build that does not
        // throw.
        DrlxParseUtil.clearAccessorCache();
        return new CanonicalModelKieProject(module, loader) {
            @Override
            protected KnowledgeBuilder createKnowledgeBuilder(KieBaseModelImpl base, InternalKieModule owner) {
                ModelBuilderImpl<PackageSources> builder = new ModelBuilderImpl<>(
                        generated -> PackageSources.dumpSources(mend(generated)),
                        getBuilderConfiguration(base, owner),
                        owner.getReleaseId(),
                        false);
                modelBuilders.put(base.getName(), builder);
                return builder;
            }
        };
    }

    private PackageModel mend(PackageModel model) {
        GeneratedRule.inlineTotals(model)
                .flatMap(inline -> inline.getMethods().stream())
                .forEach(method -> method.getBody()
                        .ifPresent(body -> method.setBody(StaticJavaParser.parseBlock(body.toString()))));
        List<Object> methods = new ArrayList<>(valuesOf(model, "queryMethods"));
        valuesOf(model, "ruleUnitMembers").forEach(unit -> methods.addAll(valuesOf(unit, "ruleMethods")));
        JavaTypes types = new JavaTypes(model);
        methods.forEach(method -> mend(new GeneratedRule((MethodDeclaration) method, model, types, this)));
        Stream.<Node>concat(model.getFunctions().stream(), GeneratedRule.inlineTotals(model))
                .forEach(code -> mendCode(code, types));
        Surroundings.mendDates(valuesOf(model, "dateFields"));
        if (semantics.closesTraps()) {
            GeneratedRule.classesOf(model).forEach(DecimalKeys::mend);
        }
        GeneratedRule.classesOf(model).forEach(FlagGetters::mend);
        RecursiveKeys.mend(model);
        return model;
    }

    private void mendCode(Node code, JavaTypes types) {
        Surroundings.mend(code);
        if (semantics.closesTraps()) {
            Widenings.mend(code, types);
            JavaComparisons.mend(code, types);
            ExactArithmetic.check(code, types);
        }
    }

    private static Collection<?> valuesOf(Object owner, String field) {
        try {
            return ((Map<?, ?>) FieldUtils.readDeclaredField(owner, field, true)).values();
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private void mend(GeneratedRule rule) {
        List<GeneratedRule.Part> parts = rule.conditions();
        // Drools files a lambda's result type under its code, which is about to change.
        IdentityHashMap<LambdaExpr, java.lang.reflect.Type> results = new IdentityHashMap<>();
        parts.forEach(
                part -> Optional.ofNullable(rule.model.getLambdaReturnTypes().get(part.code()))
                        .ifPresent(type -> results.put(part.code(), type)));
        parts.forEach(part -> GeneratedRule.reread(part.code()));
        for (GeneratedRule.Part part : rule.consequences()) {
            MvelConsequences.restoreBrackets(part.code());
            GeneratedRule.reread(part.code());
            MvelConsequences.keepDecimals(part.code(), rule.types);
        }
        BranchMasks.mend(rule);
        QueryArguments.mend(rule);
        parts.forEach(part -> BoundVariables.mend(rule, part));
        WatchedFields.mend(rule);
        CollectedFields.mend(rule);
        EmptyForall.mend(rule);
        for (GeneratedRule.Part part : parts) {
            TextAgainstNumber.refuse(rule, part);
            ExactArithmetic.undoCoercions(part.code(), rule.types);
            ExactComparisons.mend(rule, part);
        }
        if (semantics.closesTraps()) {
            ExactArithmetic.widenAddends(rule);
            DecimalKeys.mendGroups(rule);
        }

        Stream.concat(parts.stream(), rule.consequences().stream()).forEach(part -> mendCode(part.code(), rule.types));
        Surroundings.mendAttributes(rule);
        results.forEach(rule.model::registerLambdaReturnType);
    }

    public KieBase link(List<Model> packages, KieBaseConfiguration options) {
        SeparateGroups groups = new SeparateGroups();
        for (Model model : packages) {
            model.getQueries().forEach(query -> mend(query.getView(), query.getName(), groups));
            model.getRules().forEach(rule -> mend(rule.getView(), rule.getName(), groups));
            model.getRules().forEach(rule -> AlternativeIndexes.mend(rule.getView()));
        }
        return OneNetwork.of(packages, options, semantics.closesTraps() ? AutoFocus::mend : rule -> {});
    }

    private void mend(Condition conditions, String rule, SeparateGroups groups) {
        groups.mend(conditions);
        mendArithmetic(conditions, rule);
        Conditions.walk(conditions).forEach(condition -> {
            AlertAbsences.mend(condition);
            if (condition instanceof GroupByPattern<?, ?> grouped) {
                FreshTotals.mend(grouped);
            }
        });
    }

    /** Gives a model's totals our arithmetic, and mends nothing that is a matter of the network. */
    public void mendArithmetic(Condition conditions, String rule) {
        Conditions.walk(conditions).forEach(condition -> {
            if (condition instanceof AccumulatePattern<?> total) {
                ExactTotals.mend(total, rule, semantics);
            }
        });
    }

    /** For a new session. */
    public static void mend(ReteEvaluator session) {
        KeyedTuples.mend(session);
        LostWithdrawals.mend(session);
        mend(session, any -> {});
        session.getKnowledgeBase().getReteooBuilder().getTerminalNodes().values().stream()
                .flatMap(Arrays::stream)
                .forEach(end -> HeldMatches.mend(session, end));
    }

    /** Drools' own way to supply nodes is for the whole program, and would reach a host's sessions too. */
    public static void mend(ReteEvaluator session, Consumer<TupleImpl> onNewTotal) {
        Object nodes = session.getRuleNetworkEvaluator();
        TOTALS.set(nodes, new FreshTotals.Totals(session, onNewTotal));
        GROUPS.set(nodes, new FreshTotals.Groups(session, onNewTotal));
        NOT.set(nodes, new FreshWitnesses.Not(session));
        EXISTS.set(nodes, new FreshWitnesses.Exists(session));
    }
}
