package dev.ponder.internal.drools.remedies;

import org.drools.core.common.ActivationsManager;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.common.TupleSets;
import org.drools.core.phreak.PhreakRuleTerminalNode;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;

/**
 * Drools lists each match as waiting or as spent, but forgets one that {@code no-loop} or {@code lock-on-active} held back when it
 * came about. It then throws when that match changes or goes. This lists such a match as spent first.
 */
final class HeldMatches extends PhreakRuleTerminalNode {
    HeldMatches(ReteEvaluator session) {
        super(session);
    }

    @Override
    public void doNode(ActivationsManager agenda, RuleExecutor rule, TerminalNode node, TupleSets changes) {
        if (node.getRule().isNoLoop() || node.getRule().isLockOnActive()) {
            list(changes.getDeleteFirst(), rule);
            list(changes.getUpdateFirst(), rule);
        }
        super.doNode(agenda, rule, node, changes);
    }

    private static void list(@Nullable TupleImpl first, RuleExecutor rule) {
        for (TupleImpl tuple = first; tuple != null; tuple = tuple.getStagedNext()) {
            RuleTerminalNodeLeftTuple match = (RuleTerminalNodeLeftTuple) tuple;
            if (!match.isQueued()
                    && match.getPrevious() == null
                    && rule.getDormantMatches().getFirst() != match) {
                match.init(
                        match.getActivationNumber(),
                        match.getSalience(),
                        match.getPropagationContext(),
                        rule.getRuleAgendaItem(),
                        rule.getRuleAgendaItem().getAgendaGroup());
                rule.addDormantTuple(match);
            }
        }
    }
}
