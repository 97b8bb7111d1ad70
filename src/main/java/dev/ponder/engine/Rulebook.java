package dev.ponder.engine;

import dev.ponder.decision.RuleSetRef;
import dev.ponder.rules.CompiledRules;
import dev.ponder.rules.RuleDefinition;
import dev.ponder.text.Words;
import java.util.List;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Internal. A pack's compiled rules, with what the recorder needs to know of each. All runs share one. */
public final class Rulebook {
    private final CompiledRules compiled;
    private final List<RuleDefinition> rules;
    private final Sessions sessions;
    private final boolean shipped;

    /** By the id of the branch's last node. */
    private final Branch[] branches;

    private @Nullable DeclaredFacts declaredFacts;

    public Rulebook(CompiledRules compiled) {
        this.compiled = compiled;
        this.rules = List.copyOf(compiled.source().rules());
        this.sessions = new Sessions(compiled.base());
        this.shipped = compiled.source().ref().isShipped();
        this.branches = new Branch[((InternalRuleBase) compiled.base()).getNodeCount()];
    }

    public RuleSetRef ref() {
        return compiled.source().ref();
    }

    /** Returns whether the rules are exactly the shipped ones, which all return and change no fact. */
    boolean isShipped() {
        return shipped;
    }

    Sessions sessions() {
        return sessions;
    }

    CompiledRules compiled() {
        return compiled;
    }

    /** Made on first use: most problems bring no facts of their own. */
    synchronized DeclaredFacts declaredFacts() {
        if (declaredFacts == null) {
            declaredFacts = new DeclaredFacts(compiled);
        }
        return declaredFacts;
    }

    List<RuleDefinition> rules() {
        return rules;
    }

    /** Returns the custom rules as alternatives, for an error that cannot be pinned on one. */
    String describeCustomRules() {
        List<String> custom = rules.stream()
                .filter(rule -> !compiled.source().isAsShipped(rule))
                .map(rule -> rule.ref().describe())
                .toList();
        return custom.isEmpty() ? "some rule" : Words.or(custom);
    }

    /** A branch is immutable, so threads that race here do no harm. */
    Branch branchOf(TerminalNode node) {
        Branch branch = branches[node.getId()];
        if (branch == null) {
            branch = Branch.of(node, rules);
            branches[node.getId()] = branch;
        }
        return branch;
    }
}
