package dev.ponder.internal.drools.remedies;

import org.drools.core.common.ConcurrentNodeMemories;
import org.drools.core.common.Memory;
import org.drools.core.common.MemoryFactory;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.phreak.RuleNetworkEvaluatorImpl;
import org.drools.core.phreak.SegmentMemorySupportImpl;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.BetaMemory;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.util.AbstractHashTable.Index;
import org.drools.core.util.index.TupleIndexHashTable;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;

/**
 * Drools leaves a modified fact filed under its old key if the new one has the same hash, as 1 and 0 have with 0 and 31, and joins
 * then miss it. These memories of a session's nodes file it anew, and hash a key of several fields with a {@link MixedIndex}.
 */
@SuppressWarnings({"rawtypes", "unchecked"}) // Drools declares the method so.
final class KeyedTuples extends ConcurrentNodeMemories {
    private static final HiddenField MEMORIES = new HiddenField(ConcurrentNodeMemories.class, "memories");
    private static final HiddenField OF_SESSION = new HiddenField(StatefulKnowledgeSessionImpl.class, "nodeMemories");
    private static final HiddenField OF_EVALUATOR = new HiddenField(RuleNetworkEvaluatorImpl.class, "nodeMemories");
    private static final HiddenField OF_SEGMENTS = new HiddenField(SegmentMemorySupportImpl.class, "nodeMemories");
    private static final HiddenField LEFT = new HiddenField(BetaMemory.class, "leftTupleMemory");
    private static final HiddenField RIGHT = new HiddenField(BetaMemory.class, "rightTupleMemory");

    private KeyedTuples(ReteEvaluator session) {
        super(session.getKnowledgeBase(), session);
    }

    static void mend(ReteEvaluator session) {
        KeyedTuples memories = new KeyedTuples(session);
        MEMORIES.set(memories, MEMORIES.of(OF_SESSION.of(session)));
        OF_SESSION.set(session, memories);
        OF_EVALUATOR.set(session.getRuleNetworkEvaluator(), memories);
        OF_SEGMENTS.set(session.getSegmentMemorySupport(), memories);
    }

    @Override
    public Memory getNodeMemory(MemoryFactory node) {
        Memory memory = peekNodeMemory(node.getMemoryId());
        if (memory == null) {
            memory = super.getNodeMemory(node);
            if (node instanceof BetaNode join) {
                replaceTables(
                        join,
                        memory instanceof AccumulateNode.AccumulateMemory total
                                ? total.getBetaMemory()
                                : (BetaMemory) memory);
            }
        }
        return memory;
    }

    private static void replaceTables(BetaNode join, BetaMemory<?> memory) {
        if (memory.getLeftTupleMemory() instanceof TupleIndexHashTable left) {
            LEFT.set(memory, new TupleIndexHashTable(indexFor(join, left), true));
        }
        if (memory.getRightTupleMemory() instanceof TupleIndexHashTable right) {
            RIGHT.set(memory, new Facts(indexFor(join, right)));
        }
    }

    /** A query with an unbound argument gives its results in the order of their hashes, so its index stays. */
    private static Index indexFor(BetaNode join, TupleIndexHashTable table) {
        return join.isIndexedUnificationJoin() ? table.getIndex() : MixedIndex.of(table.getIndex());
    }

    @SuppressWarnings({"serial", "ExternalizableWithoutPublicConstructor"}) // No session of ours is ever written out.
    private static final class Facts extends TupleIndexHashTable {
        Facts(Index index) {
            super(index, false);
        }

        @Override
        public void removeAdd(TupleImpl fact) {
            super.removeAdd(fact);
            if (fact.getMemory() instanceof IndexTupleList filed
                    && !getIndex().hashCodeOf(fact, false).equals(filed.getHashEntry())) {
                remove(fact);
                add(fact);
            }
        }
    }
}
