package dev.ponder.internal.drools;

import java.util.ArrayList;
import java.util.List;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.tms.LogicalDependency;
import org.drools.tms.agenda.TruthMaintenanceSystemInternalMatch;
import org.drools.tms.beliefsystem.BeliefSet;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** A rule with the facts that it has matched. Read it only while it fires. */
public final class Match {
    private final InternalMatch match;
    private final Branch branch;
    private final ReteEvaluator session;

    /** A match's hold on a fact that it inserted with {@code insertLogical}. */
    public static final class Support {
        private final LogicalDependency<?> link;

        private Support(LogicalDependency<?> link) {
            this.link = link;
        }

        public Object fact() {
            return ((BeliefSet<?>) link.getJustified()).getFactHandle().getObject();
        }

        public boolean isFrom(Match other) {
            return link.getJustifier() == other.match;
        }

        public boolean stillHolds() {
            return supportsOf(link.getJustifier()).stream().anyMatch(held -> held.link.equals(link));
        }
    }

    Match(InternalMatch match, Branch branch, ReteEvaluator session) {
        this.match = match;
        this.branch = branch;
        this.session = session;
    }

    /** Returns an object that stays the same for as long as this match holds. */
    public Object identity() {
        return match;
    }

    public Branch branch() {
        return branch;
    }

    /** Returns every object that it rests on, in the order of the rule's conditions. */
    public List<Object> objects() {
        return MatchedFacts.objects(match.getTuple());
    }

    /** Returns the value of one of its branch's {@link Branch#names}. */
    public @Nullable Object variable(int index) {
        return branch.variables.get(index).getValue(session, match.getTuple());
    }

    /** Returns whether a deleted fact, were it still there, would meet a condition that this found no more for. */
    public boolean wouldFind(FactHandle deleted) {
        return MatchedFacts.wouldBeFound((InternalFactHandle) deleted, match.getTuple(), session);
    }

    /** Drools raises no event when a match holds up a fact that is there already. */
    public List<Support> supports() {
        return supportsOf(match);
    }

    private static List<Support> supportsOf(InternalMatch match) {
        if (!(match instanceof TruthMaintenanceSystemInternalMatch<?> logical)
                || logical.getLogicalDependencies() == null) {
            return List.of();
        }
        List<Support> supports = new ArrayList<>();
        for (LogicalDependency<?> link = logical.getLogicalDependencies().getFirst();
                link != null;
                link = link.getNext()) {
            supports.add(new Support(link));
        }
        return supports;
    }
}
