package dev.ponder.internal.drools;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.drools.base.reteoo.InitialFactImpl;
import org.drools.core.common.QueryElementFactHandle;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.ExistsNode;
import org.drools.core.reteoo.NotNode;
import org.drools.core.reteoo.RightTuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.util.index.TupleList;
import org.jspecify.annotations.Nullable;

/**
 * Reads out of the Rete network what a match rests on.
 *
 * <p>The public {@code Match.getObjects()} leaves out the witness of an {@code exists} and everything that went into an
 * {@code accumulate} or {@code collect}. The network has them: a match is a chain of tuples, one for each condition,
 * and each tuple's sink is the node that it was tested at. Only this class and {@link Negations} rely on that shape.
 *
 * @param totals if they are to be shared, those that some match has listed already
 */
record MatchedFacts(@Nullable Map<TupleImpl, SharedTotal> totals) {

    List<Object> objects(TupleImpl match) {
        List<Object> objects = new ArrayList<>();
        addChain(match, -1, objects);
        Collections.reverse(objects);
        return objects;
    }

    private void addChain(TupleImpl last, int stopIndex, List<Object> objects) {
        for (TupleImpl tuple = last; tuple != null && tuple.getIndex() > stopIndex; tuple = tuple.getLeftParent()) {
            if (tuple.getSink() instanceof AccumulateNode) {
                addTotal(tuple, objects);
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
            if (tuple.getRightParent() instanceof RightTuple row
                    && row.getFactHandle() instanceof QueryElementFactHandle
                    && row.getBlocked() != null) {
                // A query's row leads to the query's own match.
                addChain(row.getBlocked(), 0, objects);
            } else if (before == null || !(before.getSink() instanceof AccumulateNode)) {
                addHandle(tuple, objects);
            }
        }
    }

    private void addTotal(TupleImpl left, List<Object> objects) {
        SharedTotal known = totals == null ? null : totals.get(left);
        if (known != null) {
            objects.add(known);
            return;
        }
        int first = objects.size();
        for (TupleImpl input = left.getLastChild(); input != null; input = input.getHandlePrevious()) {
            addRightInput(input.getRightParent(), left, objects);
        }
        if (totals != null && objects.size() - first >= SharedTotal.FEWEST) {
            List<Object> facts = new ArrayList<>(objects.subList(first, objects.size()));
            Collections.reverse(facts);
            totals.put(left, new SharedTotal(facts));
        }
    }

    /** Returns the facts that made an {@code exists} true, given where its patterns begin. */
    static @Nullable TupleImpl witnessAt(int index, TupleImpl match) {
        for (TupleImpl tuple = match; tuple != null; tuple = tuple.getLeftParent()) {
            if (tuple.getIndex() == index - 1
                    && tuple.getSink() instanceof ExistsNode
                    && tuple.getContextObject() instanceof TupleList group) {
                return group.getFirst();
            }
        }
        return null;
    }

    /** A lone pattern's witness blocks the tuple; a group of patterns leaves a list of witnesses. */
    private @Nullable TupleImpl addWitness(TupleImpl tuple, List<Object> objects) {
        TupleImpl witness = tuple.getContextObject() instanceof TupleList group ? group.getFirst() : tuple.getBlocker();
        addRightInput(witness, tuple, objects);
        return witness;
    }

    private void addRightInput(@Nullable TupleImpl right, TupleImpl left, List<Object> objects) {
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
}
