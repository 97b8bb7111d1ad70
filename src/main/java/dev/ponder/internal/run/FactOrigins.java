package dev.ponder.internal.run;

import dev.ponder.internal.codec.Deleted;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drools.Match;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** The derivation of each fact now in working memory, and of each deletion that a later step might rest on. */
public final class FactOrigins {
    private final IdentityHashMap<Object, Derivation> origins = new IdentityHashMap<>();
    private final List<Derivation> givens = new ArrayList<>();
    private final List<Deletion> deletions = new ArrayList<>();
    private final IdentityHashMap<Object, List<Support>> supports = new IdentityHashMap<>(2);
    private final IdentityHashMap<Object, Object> frozen = new IdentityHashMap<>(2);
    private long count;

    private record Deletion(FactHandle handle, Derivation derivation) {}

    /** One of the matches that hold up a fact inserted with {@code insertLogical}. */
    private record Support(Match.Support link, Derivation derivation) {}

    Derivation given(Object fact, Supplier<String> sentence) {
        Derivation given = new Derivation(count++, Snapshot.of(fact), null, sentence);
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
        origins.put(fact, derive(Snapshot.of(fact), before == null ? firing : firing.restingAlsoOn(before)));
        if (before != null) {
            supports.remove(fact);
        }
    }

    /** Notes the facts that a firing holds up logically. */
    void supported(Match match, Firing firing) {
        for (Match.Support link : match.supports()) {
            Object fact = link.fact();
            Derivation first = origins.get(fact);
            if (first != null && first.rule() != null) {
                boolean own = first.premises() == firing.premises();
                List<Support> all = supports.computeIfAbsent(fact, any -> new ArrayList<>());
                all.removeIf(support -> support.link().isFrom(match));
                all.add(new Support(link, own ? first : derive(Snapshot.of(fact), firing)));
            }
        }
    }

    private Derivation derive(Object fact, Firing firing) {
        return new Derivation(count++, fact, firing, null);
    }

    /** Makes a fact rest on another's derivation: an item on its list, or a state on the move to it. */
    public void standsFor(Object fact, Derivation derivation) {
        origins.put(fact, derivation);
    }

    /** Makes it an error for a rule to change a fact, for as long as that is in working memory. */
    public void freeze(Object fact) {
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
    public Derivation originOf(Object fact) {
        if (!supports.isEmpty()) {
            for (Support support : supports.getOrDefault(fact, List.of())) {
                if (support.link().stillHolds()) {
                    return support.derivation();
                }
            }
        }
        return origins.get(fact);
    }

    /** Notes that a fact is gone, and by which firing if that is to leave a step. */
    void deleted(FactHandle handle, Object fact, @Nullable Firing firing) {
        Derivation was = forget(fact);
        if (was != null && firing != null) {
            Deleted gone = new Deleted(Snapshot.of(fact));
            deletions.add(new Deletion(handle, derive(gone, firing.restingAlsoOn(was))));
        }
    }

    /** Notes that an update has put another object in a fact's place. */
    void replaced(Object was, Object fact) {
        Derivation before = originOf(was);
        if (before != null && was != fact) {
            forget(was);
            standsFor(fact, before);
        }
    }

    private @Nullable Derivation forget(Object fact) {
        if (!supports.isEmpty()) {
            supports.remove(fact);
        }
        if (!frozen.isEmpty()) {
            frozen.remove(fact);
        }
        return origins.remove(fact);
    }

    /** Adds the deletions without which a match would have found something that it rests on not finding. */
    void addDeletionsBehind(Match match, List<Derivation> premises) {
        for (Deletion deletion : deletions) {
            if (match.wouldFind(deletion.handle())) {
                premises.add(deletion.derivation());
            }
        }
    }

    /** Returns how many derivations the run has made so far. */
    long position() {
        return count;
    }
}
