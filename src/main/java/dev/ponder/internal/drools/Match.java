package dev.ponder.internal.drools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.tms.LogicalDependency;
import org.drools.tms.agenda.TruthMaintenanceSystemInternalMatch;
import org.drools.tms.beliefsystem.BeliefSet;
import org.jspecify.annotations.Nullable;

/** A rule with the facts that it has matched. Read it only while it fires. */
public final class Match {
    private final InternalMatch match;
    private final Branch branch;
    private final ReteEvaluator session;
    private final @Nullable Map<TupleImpl, SharedTotal> totals;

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

    Match(InternalMatch match, Branch branch, ReteEvaluator session, @Nullable Map<TupleImpl, SharedTotal> totals) {
        this.totals = totals;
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

    /** Returns every object that it rests on, in the order of the rule's conditions. A {@link SharedTotal} may stand for many. */
    public List<Object> objects() {
        return new MatchedFacts(totals).objects(match.getTuple());
    }

    /** Returns only the objects that its own patterns matched. */
    public List<Object> ownObjects() {
        return match.getObjects();
    }

    /** Returns the value of one of its branch's {@link Branch#names}. */
    public @Nullable Object variable(int index) {
        int inside = branch.witnesses.get(index);
        TupleImpl tuple = inside == 0 ? match.getTuple() : MatchedFacts.witnessAt(inside, match.getTuple());
        return tuple == null ? null : branch.variables.get(index).getValue(session, tuple);
    }

    /** Returns which of its rule's consequences fires, counting in the order of the text. */
    public int consequence() {
        return branch.consequence;
    }

    /** Returns whether it has a variable, by the name that the compiled rule gives that. */
    public boolean binds(String variable) {
        return branch.declarations.containsKey(variable);
    }

    public @Nullable Object valueOf(String variable) {
        return Objects.requireNonNull(branch.declarations.get(variable)).getValue(session, match.getTuple());
    }

    /** Adds the values of its branch's {@link Branch#comparisons}, and then a text for each of its totals. */
    public void addCompared(List<@Nullable Object> values) {
        branch.comparisons.forEach(each -> each.addValues(match.getTuple(), session, values));
        branch.totals.stream()
                .map(each -> each.describe(match.getTuple(), session))
                .filter(Objects::nonNull)
                .forEach(values::add);
    }

    /** Returns the deleted facts that, were they still there, would meet a condition that this found no more for. */
    public <T> List<T> wouldFind(Deletions<T> deletions) {
        return deletions.behind(match.getTuple(), session);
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
