package dev.ponder.internal.drools;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.core.common.BaseNode;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.NotNode;
import org.drools.core.reteoo.RightTuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The facts that a run has deleted, each with a note. For each {@code not} or total it keeps those that meet its pattern, under the
 * value that its join compares, so that a match need not try them all.
 */
public final class Deletions<T> {
    private final List<Deletion<T>> all = new ArrayList<>();
    private final IdentityHashMap<BetaNode, Shelf> shelves = new IdentityHashMap<>(2);

    private record Deletion<T>(InternalFactHandle fact, T note) {}

    public void add(FactHandle fact, T note) {
        all.add(new Deletion<>((InternalFactHandle) fact, note));
    }

    public List<T> notes() {
        return all.stream().map(Deletion::note).toList();
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    List<T> behind(TupleImpl match, ReteEvaluator session) {
        List<T> found = new ArrayList<>();
        for (TupleImpl tuple = match; tuple != null; tuple = tuple.getLeftParent()) {
            if (tuple.getSink() instanceof BetaNode node
                    && (node instanceof NotNode || node instanceof AccumulateNode)
                    && !node.getRightInput().inputIsTupleToObjectNode()
                    && node.getObjectTypeNode() != null) {
                shelves.computeIfAbsent(node, Shelf::new).find(tuple, session, found);
            }
        }
        return found;
    }

    private final class Shelf {
        private final BetaNode node;
        private final @Nullable LambdaConstraint equality;
        private final Map<Optional<Object>, List<Deletion<T>>> byValue = new HashMap<>();
        private int sorted;

        Shelf(BetaNode node) {
            this.node = node;
            this.equality = Stream.of(node.getConstraints())
                    .filter(LambdaConstraint.class::isInstance)
                    .map(LambdaConstraint.class::cast)
                    .filter(test -> test.getConstraintType() == ConstraintTypeOperator.EQUAL
                            && test.getLeftIndexExtractor() != null)
                    .filter(test -> test.getRightIndexExtractor().getValueType().getClassType()
                            == test.getLeftIndexExtractor().getValueType().getClassType())
                    .findFirst()
                    .orElse(null);
        }

        void find(TupleImpl left, ReteEvaluator session, List<T> found) {
            for (; sorted < all.size(); sorted++) {
                Deletion<T> each = all.get(sorted);
                if (meetsPattern(each.fact, session)) {
                    Object value = equality == null
                            ? null
                            : equality.getRightIndexExtractor().getValue(session, new RightTuple(each.fact));
                    byValue.computeIfAbsent(Optional.ofNullable(value), any -> new ArrayList<>())
                            .add(each);
                }
            }
            Object wanted = equality == null || byValue.isEmpty()
                    ? null
                    : equality.getLeftIndexExtractor().getValue(session, left);
            for (Deletion<T> each : byValue.getOrDefault(Optional.ofNullable(wanted), List.of())) {
                if (Stream.of(node.getConstraints())
                        .allMatch(test -> allows((BetaConstraint<?>) test, left, each.fact, session))) {
                    found.add(each.note);
                }
            }
        }

        private boolean meetsPattern(InternalFactHandle fact, ReteEvaluator session) {
            if (!node.getObjectTypeNode()
                    .getObjectType()
                    .isAssignableFrom(fact.getObject().getClass())) {
                return false;
            }
            Deque<AlphaNode> tests = new ArrayDeque<>();
            for (BaseNode source = node.getRightInput().getParent();
                    source instanceof AlphaNode alpha;
                    source = alpha.getParent()) {
                // An earlier test may guard a later one against a null.
                tests.push(alpha);
            }
            return tests.stream().allMatch(alpha -> alpha.getConstraint().isAllowed(fact, session));
        }
    }

    private static <C> boolean allows(
            BetaConstraint<C> constraint, TupleImpl left, InternalFactHandle fact, ReteEvaluator session) {
        C context = constraint.createContext();
        ((ContextEntry) context).updateFromTuple(session, left);
        return constraint.isAllowedCachedLeft(context, fact);
    }
}
