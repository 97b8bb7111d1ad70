package dev.ponder.internal.drools;

import dev.ponder.internal.drools.remedies.Remedies;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Rule;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.base.base.EnabledBoolean;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.RuleBaseConfiguration;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.time.impl.PseudoClockScheduler;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.drools.model.Model;
import org.drools.model.View;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.ClockTypeOption;
import org.kie.internal.utils.ChainedProperties;

/** A pack's compiled rules. Any number of threads may each have a session of them. */
public final class RuleBase {
    private static final Pattern UNSAFE = Pattern.compile("[\"\\\\\n\r]|(?<=\\*)/");

    private final InternalKnowledgeBase base;
    private final List<Rule> rules;
    private final Bytecode code;
    private final Supplier<List<Model>> models;
    private final Remedies remedies;
    private @Nullable List<Logic> logic;
    private final Map<String, CompiledRule> compiled;

    /** The groups on the focus stack, from the bottom. */
    List<String> stack = List.of();

    List<String> focus = List.of();

    /** By the id of the branch's last node. */
    private final Branch[] branches;

    private @Nullable KieSessionConfiguration ownClock;

    /** Whether the rules are known to use no truth maintenance, no group of their own and no attribute that goes by the focus. */
    boolean plain;

    /** Drools' own pool empties only the default entry point, and the next borrower trips over what is left in the others. */
    private final Deque<KieSession> idle = new ConcurrentLinkedDeque<>();

    RuleBase(
            KieBase base,
            List<Rule> rules,
            Map<String, CompiledRule> compiled,
            Bytecode code,
            Supplier<List<Model>> models,
            Remedies remedies) {
        this.models = models;
        this.remedies = remedies;
        this.code = code;
        this.base = (InternalKnowledgeBase) base;
        this.rules = rules;
        this.compiled = compiled;
        this.branches = new Branch[this.base.getNodeCount()];
    }

    /**
     * Sets the order of the rules, before any session is opened. Left alone, Drools goes by the hashes of their files' names.
     *
     * @param order in which they fire at equal salience
     * @param phases of those that are in no group of their author's own
     * @param focus groups that have their turns before all others
     */
    public void arrange(List<Rule> order, Map<String, Phase> phases, List<String> focus) {
        Map<String, RuleImpl> byName = new HashMap<>();
        base.getKiePackages()
                .forEach(pack -> pack.getRules().forEach(rule -> byName.put(keyOf((RuleImpl) rule), (RuleImpl) rule)));
        for (int i = 0; i < order.size(); i++) {
            RuleImpl rule = Objects.requireNonNull(byName.get(keyOf(order.get(i))));
            rule.setLoadOrder(i);
            Phase phase = phases.get(order.get(i).key());
            if (phase != null && phase != Phase.MAIN) {
                rule.setAgendaGroup(phase.group).setRuleFlowGroup(phase.group);
                rule.setAutoFocus(false);
            }
        }
        this.focus = focus;
        stack = Stream.of(Phase.values())
                .filter(phase -> phase == Phase.MAIN || phases.containsValue(phase))
                .sorted(Comparator.reverseOrder())
                .map(phase -> phase.group)
                .toList();
    }

    /** Says, before any session is opened, that these are shipped rules, which can do without some of what a session has. */
    public void markPlain() {
        plain = true;
    }

    /** Returns nothing for a rule that was left out of the compilation. */
    public Optional<CompiledRule> compiled(Rule rule) {
        return Optional.ofNullable(compiled.get(keyOf(rule)));
    }

    /**
     * Returns the name that Drools knows a rule by. It pastes that into the Java that it generates, both in a string and in a
     * comment, so whatever would end those is spelt out.
     */
    public static String compiledName(String name) {
        return UNSAFE.matcher(name)
                .replaceAll(found ->
                        "%" + HexFormat.of().toHexDigits((byte) found.group().charAt(0)));
    }

    public static String keyOf(Rule rule) {
        return rule.namespace() + "/" + compiledName(rule.name());
    }

    static String keyOf(RuleImpl rule) {
        return rule.getPackageName() + "/" + rule.getName();
    }

    /** Returns a hash of the user's classes that these rules and some other classes use, or null if there are none. */
    public @Nullable String hashOfClasses(List<Class<?>> others, ClassLoader loader) {
        return ClassHash.of(code, others.stream().map(Class::getName).toList(), loader);
    }

    /** Returns a place where the rules or their classes reach for something outside the problem, if there is one. */
    public Optional<String> outsideCall(ClassLoader loader) {
        return ClassHash.outsideCall(code, loader);
    }

    /** Returns one where they go by hash codes or by the machine's locale. */
    public Optional<String> machineCall(ClassLoader loader) {
        return ClassHash.machineCall(code, loader);
    }

    /** Returns the rules and the queries for the referee. They are read from a model of their own, which no network was built from. */
    public synchronized List<Logic> logic(List<Rule> queries) {
        if (logic == null) {
            Map<String, Rule> written = Stream.concat(rules.stream(), queries.stream())
                    .collect(Collectors.toMap(RuleBase::keyOf, rule -> rule, (one, other) -> one));
            List<Logic> all = new ArrayList<>();
            for (Model model : models.get()) {
                model.getRules()
                        .forEach(rule -> all.add(read(
                                written,
                                rule.getPackage(),
                                rule.getName(),
                                rule.getView(),
                                new LogicReader(
                                        remedies.semantics(),
                                        rule.getConsequences().keySet()))));
                model.getQueries()
                        .forEach(query -> all.add(read(
                                written,
                                query.getPackage(),
                                query.getName(),
                                query.getView(),
                                new LogicReader(remedies.semantics(), List.of(), query.getArguments()))));
            }
            logic = List.copyOf(all);
        }
        return logic;
    }

    private Logic read(Map<String, Rule> written, String namespace, String name, View view, LogicReader reader) {
        RuleImpl rule = base.getPackage(namespace).getRule(name);
        remedies.mendArithmetic(view, name);
        return reader.read(
                Objects.requireNonNull(written.get(keyOf(rule))),
                view,
                new Logic.Turns(
                        rule.getAgendaGroup(),
                        rule.getAutoFocus(),
                        rule.isNoLoop(),
                        rule.isLockOnActive(),
                        rule.getActivationGroup(),
                        rule.getEnabled() instanceof EnabledBoolean fixed && fixed.getValue(null, null, null, null),
                        rule.getDateEffective() == null
                                ? null
                                : rule.getDateEffective().toInstant(),
                        rule.getDateExpires() == null
                                ? null
                                : rule.getDateExpires().toInstant()));
    }

    /** Returns the type of each global. */
    public Map<String, Type> globals() {
        return base.getGlobals();
    }

    public List<Rule> rules() {
        return rules;
    }

    /** Returns the classes that Drools made for some declared types. */
    public Map<FactType, Class<?>> classesOf(List<FactType> types) {
        Map<FactType, Class<?>> classes = new LinkedHashMap<>();
        types.forEach(type -> Optional.ofNullable(base.getFactType(type.namespace(), type.name()))
                .ifPresent(made -> classes.put(type, made.getFactClass())));
        return classes;
    }

    /** Returns the class of each variable that a rule's consequence can see, or nothing if it was not compiled. */
    public Optional<Map<String, Class<?>>> variablesOf(Rule rule) {
        List<TerminalNode> ends = base.getReteooBuilder().getTerminalNodes().values().stream()
                .flatMap(Arrays::stream)
                .filter(end -> keyOf(end.getRule()).equals(keyOf(rule)))
                .toList();
        Map<String, Class<?>> variables = new TreeMap<>();
        ends.forEach(end -> end.getSubRule().getOuterDeclarations().forEach((name, declaration) -> {
            if (!name.matches(".*(GENERATED_|sCoPe).*")) {
                variables.put(
                        name.replaceFirst("^\\$", ""),
                        Objects.requireNonNullElse(declaration.getDeclarationClass(), Object.class));
            }
        }));
        return ends.isEmpty() ? Optional.empty() : Optional.of(variables);
    }

    /**
     * Returns an empty session, which the rule base does not hold on to. So letting go of one frees it, even if it has left
     * no memory to dispose of it with.
     */
    public Session open() {
        return open(null);
    }

    /** The same, with a clock that stands still at some time. Such a session is never one that has been used. */
    public Session open(@Nullable Instant time) {
        KieSession session = time == null ? idle.pollFirst() : null;
        if (session == null) {
            session = time == null ? base.newKieSession() : base.newKieSession(withOwnClock(), null);
            if (time != null) {
                session.<PseudoClockScheduler>getSessionClock().setStartupTime(time.toEpochMilli());
            }
            base.disposeStatefulSession((StatefulKnowledgeSessionImpl) session);
            Remedies.mend((StatefulKnowledgeSessionImpl) session);
            if (plain) {
                FlatStore.install(
                        (StatefulKnowledgeSessionImpl) session,
                        RuleBaseConfiguration.AssertBehaviour.EQUALITY.equals(
                                base.getRuleBaseConfiguration().getAssertBehaviour()));
            }
        }
        return new Session(this, (StatefulKnowledgeSessionImpl) session);
    }

    private synchronized KieSessionConfiguration withOwnClock() {
        if (ownClock == null) {
            ownClock = RuleBaseFactory.newKnowledgeSessionConfiguration(
                    ChainedProperties.getChainedProperties(base.getRootClassLoader()), base.getRootClassLoader());
            ownClock.setOption(ClockTypeOption.PSEUDO);
        }
        return ownClock;
    }

    void keep(KieSession emptied) {
        idle.addFirst(emptied);
    }

    /** A branch is immutable, so threads that race here do no harm. */
    Branch branchOf(TerminalNode node) {
        Branch branch = branches[node.getId()];
        if (branch == null) {
            branch = new Branch(node, rules, stack);
            branches[node.getId()] = branch;
        }
        return branch;
    }
}
