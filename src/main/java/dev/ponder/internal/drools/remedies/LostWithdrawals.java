package dev.ponder.internal.drools.remedies;

import org.drools.core.common.ActivationsManager;
import org.drools.core.common.NodeMemories;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.common.SegmentMemorySupport;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.phreak.RuleNetworkEvaluatorImpl;
import org.drools.core.reteoo.PathMemory;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;

/**
 * Drools withdraws a logical fact while it is matching the rule that supported it, and then marks that rule as up to date. If the
 * rule reads such facts itself, as a recursive one does, all that rested on the withdrawn one stays. This matches it until it is.
 */
final class LostWithdrawals extends RuleNetworkEvaluatorImpl {
    private static final HiddenField EVALUATOR =
            new HiddenField(StatefulKnowledgeSessionImpl.class, "ruleNetworkEvaluator");
    private static final HiddenField NODES = new HiddenField(RuleNetworkEvaluatorImpl.class, "nodeMemories");
    private static final HiddenField SEGMENTS = new HiddenField(RuleNetworkEvaluatorImpl.class, "segmentMemorySupport");

    private LostWithdrawals(ReteEvaluator session, NodeMemories nodes, SegmentMemorySupport segments) {
        super(session, nodes, segments);
    }

    static void mend(ReteEvaluator session) {
        Object old = session.getRuleNetworkEvaluator();
        EVALUATOR.set(session, new LostWithdrawals(session, (NodeMemories) NODES.of(old), (SegmentMemorySupport)
                SEGMENTS.of(old)));
    }

    @Override
    public void evaluateNetwork(ActivationsManager agenda, RuleExecutor rule, PathMemory path) {
        do {
            rule.setDirty(false);
            super.evaluateNetwork(agenda, rule, path);
        } while (rule.isDirty() && !path.getRule().isQuery());
    }
}
