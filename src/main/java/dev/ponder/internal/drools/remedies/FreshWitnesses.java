package dev.ponder.internal.drools.remedies;

import org.drools.core.common.ReteEvaluator;
import org.drools.core.common.TupleSets;
import org.drools.core.phreak.PhreakExistsNode;
import org.drools.core.phreak.PhreakNotNode;
import org.drools.core.reteoo.BetaMemory;
import org.drools.core.reteoo.ExistsNode;
import org.drools.core.reteoo.LeftTuple;
import org.drools.core.reteoo.LeftTupleSink;
import org.drools.core.reteoo.NotNode;
import org.drools.core.reteoo.RightTuple;
import org.drools.core.reteoo.Tuple;
import org.drools.core.reteoo.TupleImpl;

/**
 * A {@code not} or an {@code exists} keeps one fact as its witness. When that goes, Drools looks for another only among the facts
 * after it, though a modify may have made an earlier one match. After a modify, these nodes search from the start.
 */
@SuppressWarnings("rawtypes") // Drools' own signatures have them.
final class FreshWitnesses {
    private FreshWitnesses() {}

    private static void forgetWitnesses(TupleSets changes) {
        for (TupleImpl tuple = changes.getUpdateFirst(); tuple != null; tuple = tuple.getStagedNext()) {
            // A witness that is left alone keeps its place, and the order of the matches goes by that.
            if (tuple.getBlocker() != null && tuple.getBlocker().getStagedType() != Tuple.NONE) {
                tuple.getBlocker().removeBlocked((LeftTuple) tuple);
            }
        }
    }

    private static void forgetPlaces(TupleSets changes) {
        for (TupleImpl tuple = changes.getUpdateFirst(); tuple != null; tuple = tuple.getStagedNext()) {
            ((RightTuple) tuple).setTempNextRightTuple(null);
        }
    }

    static final class Not extends PhreakNotNode {
        Not(ReteEvaluator session) {
            super(session);
        }

        @Override
        public void doLeftUpdates(
                NotNode node,
                LeftTupleSink sink,
                BetaMemory memory,
                TupleSets changes,
                TupleSets results,
                TupleSets staged) {
            forgetWitnesses(changes);
            super.doLeftUpdates(node, sink, memory, changes, results, staged);
        }

        @Override
        public void doRightUpdates(
                NotNode node,
                LeftTupleSink sink,
                BetaMemory memory,
                TupleSets changes,
                TupleSets results,
                TupleSets staged) {
            forgetPlaces(changes);
            super.doRightUpdates(node, sink, memory, changes, results, staged);
        }
    }

    static final class Exists extends PhreakExistsNode {
        Exists(ReteEvaluator session) {
            super(session);
        }

        @Override
        public void doLeftUpdates(
                ExistsNode node,
                LeftTupleSink sink,
                BetaMemory memory,
                TupleSets changes,
                TupleSets results,
                TupleSets staged) {
            forgetWitnesses(changes);
            super.doLeftUpdates(node, sink, memory, changes, results, staged);
        }

        @Override
        public void doRightUpdates(
                ExistsNode node,
                LeftTupleSink sink,
                BetaMemory memory,
                TupleSets changes,
                TupleSets results,
                TupleSets staged) {
            forgetPlaces(changes);
            super.doRightUpdates(node, sink, memory, changes, results, staged);
        }
    }
}
