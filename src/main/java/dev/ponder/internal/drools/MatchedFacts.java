package dev.ponder.internal.drools;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.drools.base.reteoo.InitialFactImpl;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.core.common.BaseNode;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.ExistsNode;
import org.drools.core.reteoo.NotNode;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.util.index.TupleList;
import org.jspecify.annotations.Nullable;

/**
 * Reads out of the Rete network what a match rests on.
 *
 * <p>The public {@code Match.getObjects()} leaves out the witness of an {@code exists} and everything that went into an
 * {@code accumulate} or {@code collect}. The network has them: a match is a chain of tuples, one for each condition,
 * and each tuple's sink is the node that it was tested at. Only this class and {@link Negations} rely on that shape.
 */
final class MatchedFacts {
    private MatchedFacts() {}

    static List<Object> objects(TupleImpl match) {
        List<Object> objects = new ArrayList<>();
        addChain(match, -1, objects);
        Collections.reverse(objects);
        return objects;
    }

    private static void addChain(TupleImpl last, int stopIndex, List<Object> objects) {
        for (TupleImpl tuple = last; tuple != null && tuple.getIndex() > stopIndex; tuple = tuple.getLeftParent()) {
            if (tuple.getSink() instanceof AccumulateNode) {
                for (TupleImpl input = tuple.getLastChild(); input != null; input = input.getHandlePrevious()) {
                    addRightInput(input.getRightParent(), tuple, objects);
                }
            } else if (tuple.getSink() instanceof ExistsNode) {
                addWitness(tuple, objects);
            } else if (tuple.getSink() instanceof NotNode not && addWitness(tuple, objects) == null) {
                for (TupleImpl stopped : Negations.stoppedWithin(tuple, not)) {
                    // It may stand beside this tuple, not after it, and then has no fact of its own to add.
                    if (stopped.getIndex() == tuple.getIndex()) {
                        addWitness(stopped, objects);
                    } else {
                        addChain(stopped, tuple.getIndex(), objects);
                    }
                }
            }
            TupleImpl before = tuple.getLeftParent();
            if (before == null || !(before.getSink() instanceof AccumulateNode)) {
                addHandle(tuple, objects);
            }
        }
    }

    /** A lone pattern's witness blocks the tuple; a group of patterns leaves a list of witnesses. */
    private static @Nullable TupleImpl addWitness(TupleImpl tuple, List<Object> objects) {
        TupleImpl witness = tuple.getContextObject() instanceof TupleList group ? group.getFirst() : tuple.getBlocker();
        addRightInput(witness, tuple, objects);
        return witness;
    }

    private static void addRightInput(@Nullable TupleImpl right, TupleImpl left, List<Object> objects) {
        if (right != null && right.isSubnetworkTuple()) {
            addChain(right, left.getIndex(), objects);
        } else if (right != null) {
            addHandle(right, objects);
        }
    }

    private static void addHandle(TupleImpl tuple, List<Object> objects) {
        Object object =
                tuple.getFactHandle() == null ? null : tuple.getFactHandle().getObject();
        if (object != null && !(object instanceof InitialFactImpl)) {
            objects.add(object);
        }
    }

    static boolean wouldBeFound(InternalFactHandle deleted, TupleImpl match, ReteEvaluator session) {
        for (TupleImpl tuple = match; tuple != null; tuple = tuple.getLeftParent()) {
            if ((tuple.getSink() instanceof NotNode || tuple.getSink() instanceof AccumulateNode)
                    && accepts((BetaNode) tuple.getSink(), tuple, deleted, session)) {
                return true;
            }
        }
        return false;
    }

    private static boolean accepts(BetaNode node, TupleImpl left, InternalFactHandle fact, ReteEvaluator session) {
        ObjectTypeNode type = node.getObjectTypeNode();
        if (node.getRightInput().inputIsTupleToObjectNode()
                || type == null
                || !type.getObjectType().isAssignableFrom(fact.getObject().getClass())) {
            return false;
        }
        for (BaseNode source = node.getRightInput().getParent();
                source instanceof AlphaNode alpha;
                source = alpha.getParent()) {
            if (!alpha.getConstraint().isAllowed(fact, session)) {
                return false;
            }
        }
        for (BetaConstraint<?> constraint : node.getConstraints()) {
            if (!allows(constraint, left, fact, session)) {
                return false;
            }
        }
        return true;
    }

    private static <C> boolean allows(
            BetaConstraint<C> constraint, TupleImpl left, InternalFactHandle fact, ReteEvaluator session) {
        C context = constraint.createContext();
        ((ContextEntry) context).updateFromTuple(session, left);
        return constraint.isAllowedCachedLeft(context, fact);
    }
}
