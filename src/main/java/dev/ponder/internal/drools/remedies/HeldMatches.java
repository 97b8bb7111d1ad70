package dev.ponder.internal.drools.remedies;

import org.drools.core.common.ReteEvaluator;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.reteoo.Tuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.util.LinkedList;

/**
 * Drools lists each match as waiting or as spent, but forgets one that {@code no-loop} or {@code lock-on-active} held back when it
 * came about, or that a shared total made and unmade before the rule's turn. It then throws when that match changes or goes. This
 * list of the spent ones lets go of a match that it never had.
 */
@SuppressWarnings({"serial", "ExternalizableWithoutPublicConstructor"}) // No session of ours is ever written out.
final class HeldMatches extends LinkedList<TupleImpl> {
    private static final HiddenField SPENT = new HiddenField(RuleExecutor.class, "dormantMatches");

    private final RuleAgendaItem rule;

    private HeldMatches(RuleAgendaItem rule) {
        this.rule = rule;
    }

    static void mend(ReteEvaluator session, TerminalNode end) {
        if (!end.getRule().isQuery()) {
            // Drools sets up a path's segments that are only a "not" when it makes the path's memory, so it must do
            // that here.
            RuleAgendaItem rule =
                    session.getSegmentMemorySupport().initializePathMemory(end).getOrCreateRuleAgendaItem();
            SPENT.set(rule.getRuleExecutor(), new HeldMatches(rule));
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // It is the very node of the list that counts.
    public void remove(TupleImpl tuple) {
        if (tuple.getPrevious() != null || getFirst() == tuple) {
            super.remove(tuple);
        } else if (tuple instanceof RuleTerminalNodeLeftTuple match && match.getStagedType() != Tuple.DELETE) {
            match.init(
                    match.getActivationNumber(),
                    match.getSalience(),
                    match.getPropagationContext(),
                    rule,
                    rule.getAgendaGroup());
        }
    }
}
