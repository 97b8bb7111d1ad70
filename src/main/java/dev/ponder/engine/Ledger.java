package dev.ponder.engine;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.tms.LogicalDependency;
import org.drools.tms.agenda.TruthMaintenanceSystemInternalMatch;
import org.drools.tms.beliefsystem.BeliefSet;
import org.jspecify.annotations.Nullable;

/** The derivation of each fact now in working memory, and of each deletion that a later step might rest on. */
final class Ledger {
    private final IdentityHashMap<Object, Derivation> origins = new IdentityHashMap<>();
    private final List<Derivation> givens = new ArrayList<>();
    private final List<Deletion> deletions = new ArrayList<>();
    private final IdentityHashMap<Object, List<Support>> supports = new IdentityHashMap<>(2);
    private final IdentityHashMap<Object, Object> frozen = new IdentityHashMap<>(2);
    private long count;

    private record Deletion(InternalFactHandle handle, Derivation derivation) {}

    /** One of the matches that hold up a fact inserted with {@code insertLogical}. */
    private record Support(LogicalDependency<?> link, Derivation derivation) {
        boolean stillHolds() {
            return linksOf(link.getJustifier()).contains(link);
        }
    }

    Derivation given(Object fact, Supplier<String> sentence) {
        Derivation given = Derivation.given(count++, Snapshot.of(fact), sentence);
        givens.add(given);
        origins.put(fact, given);
        return given;
    }

    List<Derivation> givens() {
        return givens;
    }

    /** Notes that a firing inserted or changed a fact. A change rests on what the fact was before, too. */
    void concluded(Object fact, Firing firing) {
        Derivation before = originOf(fact);
        origins.put(
                fact,
                Derivation.concluded(
                        count++, Snapshot.of(fact), before == null ? firing : firing.restingAlsoOn(before)));
        if (before != null) {
            supports.remove(fact);
        }
    }

    /** Notes the facts that a firing holds up logically. Drools raises no event for a second support. */
    void supported(InternalMatch match, Firing firing) {
        for (LogicalDependency<?> link : linksOf(match)) {
            Object fact = ((BeliefSet<?>) link.getJustified()).getFactHandle().getObject();
            Derivation first = origins.get(fact);
            if (first != null && first.rule() != null) {
                boolean own = first.premises() == firing.premises();
                List<Support> all = supports.computeIfAbsent(fact, any -> new ArrayList<>());
                all.removeIf(support -> support.link().getJustifier() == match);
                all.add(new Support(link, own ? first : Derivation.concluded(count++, Snapshot.of(fact), firing)));
            }
        }
    }

    private static List<LogicalDependency<?>> linksOf(InternalMatch match) {
        if (!(match instanceof TruthMaintenanceSystemInternalMatch<?> logical)
                || logical.getLogicalDependencies() == null) {
            return List.of();
        }
        List<LogicalDependency<?>> links = new ArrayList<>();
        for (LogicalDependency<?> link = logical.getLogicalDependencies().getFirst();
                link != null;
                link = link.getNext()) {
            links.add(link);
        }
        return links;
    }

    /** Makes a fact rest on another's derivation: a coin on the list of coins, or a state on the move to it. */
    void standsFor(Object fact, Derivation derivation) {
        origins.put(fact, derivation);
    }

    void freeze(Object fact) {
        Object copy = Snapshot.of(fact);
        if (copy != fact) {
            frozen.put(fact, copy);
        }
    }

    /** Returns whether a fact was frozen, and is no longer as it was then. */
    boolean hasThawed(Object fact) {
        return !frozen.isEmpty()
                && frozen.containsKey(fact)
                && !frozen.get(fact).equals(Snapshot.of(fact));
    }

    /** Returns how a fact came about, or null if it is bookkeeping or was never inserted. */
    @Nullable
    Derivation originOf(Object fact) {
        if (!supports.isEmpty()) {
            for (Support support : supports.getOrDefault(fact, List.of())) {
                if (support.stillHolds()) {
                    return support.derivation();
                }
            }
        }
        return origins.get(fact);
    }

    /** Notes that a fact is gone, and by which firing if that is to leave a step. */
    void deleted(InternalFactHandle handle, Object fact, @Nullable Firing firing) {
        Derivation was = origins.remove(fact);
        if (!supports.isEmpty()) {
            supports.remove(fact);
        }
        if (!frozen.isEmpty()) {
            frozen.remove(fact);
        }
        if (was != null && firing != null) {
            Deleted gone = new Deleted(Snapshot.of(fact));
            deletions.add(new Deletion(handle, Derivation.concluded(count++, gone, firing.restingAlsoOn(was))));
        }
    }

    /** Adds the deletions without which a match would have found something that it rests on not finding. */
    void addDeletionsBehind(InternalMatch match, ReteEvaluator session, List<Derivation> premises) {
        for (Deletion deletion : deletions) {
            if (Matches.wouldBeFound(deletion.handle(), match.getTuple(), session)) {
                premises.add(deletion.derivation());
            }
        }
    }
}
