package dev.ponder.engine;

import dev.ponder.decision.RuleSetRef;
import dev.ponder.rules.CompiledRules;
import dev.ponder.rules.RuleDefinition;
import dev.ponder.text.Words;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.drools.core.reteoo.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Internal. A pack's compiled rules, with what the recorder needs to know of each. All runs share one. */
public final class Rulebook {
    private final CompiledRules compiled;
    private final List<RuleDefinition> rules;
    private final Map<Integer, Branch> branches = new ConcurrentHashMap<>();
    private @Nullable DeclaredFacts declaredFacts;

    public Rulebook(CompiledRules compiled) {
        this.compiled = compiled;
        this.rules = List.copyOf(compiled.source().rules());
    }

    public RuleSetRef ref() {
        return compiled.source().ref();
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

    Branch branchOf(TerminalNode node) {
        Branch known = branches.get(node.getId());
        return known != null ? known : branches.computeIfAbsent(node.getId(), id -> Branch.of(node, rules));
    }
}
