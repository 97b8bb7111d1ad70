package dev.ponder.internal.drools;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.NotNode;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.reteoo.TupleToObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * Finds the facts that are present behind a double negation. Drools compiles {@code exists ( A or B )} as "not ( not A
 * and not B )", and {@code forall} likewise, so what made such a condition true is whatever stopped the inner "not".
 */
final class Negations {
    private Negations() {}

    /** Returns the tuples, inside the group of patterns that this tuple's "not" denies, that a further "not" stopped. */
    static List<TupleImpl> stoppedWithin(TupleImpl passed, NotNode not) {
        if (!(not.getRightInput().getParent() instanceof TupleToObjectNode end)) {
            return List.of();
        }
        Set<Object> group = Collections.newSetFromMap(new IdentityHashMap<>());
        for (LeftTupleSource node = end.getLeftTupleSource();
                node != null && node != not.getLeftTupleSource();
                node = node.getLeftTupleSource()) {
            group.add(node);
        }
        List<TupleImpl> stopped = new ArrayList<>();
        descend(firstPeerOf(passed), group, stopped);
        return stopped;
    }

    /** A tuple is copied for each node that it goes on to, and the copies, its peers, link only forwards. */
    @SuppressWarnings("ReferenceEquality") // Peers are equal; it is this very copy that is sought.
    private static @Nullable TupleImpl firstPeerOf(TupleImpl tuple) {
        TupleImpl parent = tuple.getLeftParent();
        TupleImpl first = parent == null ? tuple.getFactHandle().getFirstLeftTuple() : parent.getFirstChild();
        for (; first != null; first = first.getHandleNext()) {
            for (TupleImpl peer = first; peer != null; peer = peer.getPeer()) {
                if (peer == tuple) {
                    return first;
                }
            }
        }
        return null;
    }

    private static void descend(@Nullable TupleImpl first, Set<Object> group, List<TupleImpl> stopped) {
        for (TupleImpl peer = first; peer != null; peer = peer.getPeer()) {
            if (!group.contains(peer.getSink())) {
                continue;
            }
            if (peer.getSink() instanceof NotNode && peer.getFirstChild() == null) {
                stopped.add(peer);
            }
            for (TupleImpl child = peer.getFirstChild(); child != null; child = child.getHandleNext()) {
                descend(child, group, stopped);
            }
        }
    }
}
