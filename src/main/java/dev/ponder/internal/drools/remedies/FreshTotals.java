package dev.ponder.internal.drools.remedies;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.rule.Accumulate;
import org.drools.core.common.PropagationContext;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.common.TupleSets;
import org.drools.core.phreak.PhreakAccumulateNode;
import org.drools.core.phreak.PhreakGroupByNode;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.AccumulateNode.AccumulateMemory;
import org.drools.core.reteoo.AccumulateNode.BaseAccumulation;
import org.drools.core.reteoo.AccumulateNode.GroupByContext;
import org.drools.core.reteoo.LeftTupleSink;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.util.index.TupleListWithContext;
import org.drools.model.GroupByPattern;
import org.drools.model.constraints.AbstractSingleConstraint;
import org.drools.model.patterns.PatternImpl;
import org.jspecify.annotations.Nullable;

/**
 * When a fact before an {@code accumulate} is modified, Drools keeps some of what it worked out from the old values. These nodes
 * work the total out afresh.
 */
final class FreshTotals {
    private FreshTotals() {}

    /** A {@code groupby} throws when a modify moves the fact before it to another part of an index, so it gets no index. */
    static void mend(GroupByPattern<?, ?> groups) {
        if (groups.getCondition() instanceof PatternImpl<?> pattern) {
            Stream.concat(Stream.of(pattern.getConstraint()), pattern.getConstraint().getChildren().stream())
                    .forEach(each -> {
                        if (each instanceof AbstractSingleConstraint single && single.getVariables().length > 1) {
                            single.setIndex(null);
                        }
                    });
        }
    }

    private static Set<TupleImpl> modifiedIn(TupleSets changes) {
        if (changes.getUpdateFirst() == null) {
            return Set.of();
        }
        Set<TupleImpl> modified = Collections.newSetFromMap(new IdentityHashMap<>());
        for (TupleImpl tuple = changes.getUpdateFirst(); tuple != null; tuple = tuple.getStagedNext()) {
            modified.add(tuple);
        }
        return modified;
    }

    static final class Totals extends PhreakAccumulateNode {
        private Set<TupleImpl> modified = Set.of();

        private final Consumer<TupleImpl> onNewTotal;

        Totals(ReteEvaluator session, Consumer<TupleImpl> onNewTotal) {
            super(session);
            this.onNewTotal = onNewTotal;
        }

        @Override
        public void doNode(
                AccumulateNode node,
                LeftTupleSink sink,
                AccumulateMemory memory,
                TupleSets changes,
                TupleSets staged,
                TupleSets results) {
            modified = modifiedIn(changes);
            super.doNode(node, sink, memory, changes, staged, results);
        }

        @Override
        protected void evaluateResultConstraints(
                AccumulateNode node,
                LeftTupleSink sink,
                Accumulate total,
                TupleImpl left,
                PropagationContext cause,
                AccumulateMemory memory,
                BaseAccumulation state,
                TupleSets results,
                TupleSets staged) {
            if (modified.contains(left)) {
                reaccumulateForLeftTuple(node, total, left, null, null, memory, state, true);
            }
            onNewTotal.accept(left);
            super.evaluateResultConstraints(node, sink, total, left, cause, memory, state, results, staged);
        }
    }

    static final class Groups extends PhreakGroupByNode {
        private Set<TupleImpl> modified = Set.of();

        private final Consumer<TupleImpl> onNewTotal;

        Groups(ReteEvaluator session, Consumer<TupleImpl> onNewTotal) {
            super(session);
            this.onNewTotal = onNewTotal;
        }

        @Override
        public void doNode(
                AccumulateNode node,
                LeftTupleSink sink,
                AccumulateMemory memory,
                TupleSets changes,
                TupleSets staged,
                TupleSets results) {
            modified = modifiedIn(changes);
            super.doNode(node, sink, memory, changes, staged, results);
        }

        @Override
        protected void evaluateResultConstraints(
                AccumulateNode node,
                LeftTupleSink sink,
                Accumulate total,
                TupleImpl left,
                PropagationContext cause,
                AccumulateMemory memory,
                BaseAccumulation state,
                TupleSets results,
                TupleSets staged) {
            if (modified.contains(left)) {
                regroup(node, total, left, memory, (GroupByContext) state);
            }
            onNewTotal.accept(left);
            super.evaluateResultConstraints(node, sink, total, left, cause, memory, state, results, staged);
        }

        /** Drools' own way to start again forgets the groups, and so never takes back their results. */
        @Override
        protected void reaccumulateForLeftTuple(
                AccumulateNode node,
                Accumulate total,
                TupleImpl left,
                TupleImpl right,
                @Nullable TupleImpl match,
                AccumulateMemory memory,
                BaseAccumulation state,
                boolean now) {
            if (match != null) {
                super.reaccumulateForLeftTuple(node, total, left, right, match, memory, state, now);
            }
        }

        private void regroup(
                AccumulateNode node, Accumulate total, TupleImpl left, AccumulateMemory memory, GroupByContext groups) {
            for (TupleListWithContext<AccumulateContextEntry> group :
                    groups.getGroups().values()) {
                while (group.getFirst() != null) {
                    group.remove(group.getFirst());
                }
                group.getContext().setEmpty(true);
                group.getContext().setFunctionContext(total.createFunctionContext());
                groups.moveToPropagateTupleList(group);
            }
            boolean several = node.getRightInput().inputIsTupleToObjectNode();
            for (TupleImpl match = left.getFirstChild(); match != null; match = match.getHandleNext()) {
                TupleImpl right = match.getRightParent();
                match.setContextObject(total.accumulate(
                        memory.workingMemoryContext,
                        groups,
                        several ? right : left,
                        several ? right.getFactHandleForEvaluation() : right.getFactHandle(),
                        reteEvaluator));
                groups.addMatchOnLastTupleList(match);
            }
            groups.getGroups().values().removeIf(group -> group.getContext().isEmpty());
        }
    }
}
