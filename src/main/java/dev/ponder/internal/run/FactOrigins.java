package dev.ponder.internal.run;

import dev.ponder.internal.codec.Deleted;
import dev.ponder.internal.codec.Link;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.drools.Deletions;
import dev.ponder.internal.drools.Match;
import dev.ponder.internal.model.Effect;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** The derivation of each fact now in working memory, and of each deletion that a later step might rest on. */
public final class FactOrigins {
    private final IdentityHashMap<Object, Derivation> origins = new IdentityHashMap<>();
    private final List<Derivation> givens = new ArrayList<>();
    private final Deletions<Derivation> deletions = new Deletions<>();
    private final Snapshot.View view;
    private final IdentityHashMap<Object, List<Support>> supports = new IdentityHashMap<>(2);
    private final IdentityHashMap<Object, Object> frozen = new IdentityHashMap<>(2);
    private long count;

    /** One of the matches that hold up a fact inserted with {@code insertLogical}. */
    private record Support(Match.Support link, Derivation derivation) {}

    /** With links, a fact that another holds is not copied into that one's step. */
    FactOrigins(boolean links, Set<String> fullNames) {
        view = !links
                ? Snapshot.View.WHOLE
                : new Snapshot.View(
                        inner -> {
                            Derivation origin = originOf(inner);
                            return origin == null ? null : origin.linkTo(inner);
                        },
                        fullNames);
    }

    /** Returns the names of the classes that their simple names would not tell apart. */
    public Set<String> fullNames() {
        return view.fullNames();
    }

    Object copyOf(Object value) {
        return Snapshot.of(value, view);
    }

    Derivation given(Object fact, Supplier<String> sentence) {
        Derivation given = new Derivation(count++, copyOf(fact), null, sentence);
        givens.add(given);
        origins.put(fact, given);
        return given;
    }

    Set<Object> facts() {
        return origins.keySet();
    }

    public List<Derivation> givens() {
        return givens;
    }

    /** Returns how each fact of a type came about that a rule concluded, or that the problem gave. They are in no order. */
    public List<Derivation> ofType(Class<?> type) {
        return origins.keySet().stream()
                .filter(type::isInstance)
                .map(this::originOf)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Returns the steps that deleted a fact, whether or not anything rests on them. */
    public List<Derivation> deletions() {
        return deletions.notes();
    }

    /** Notes that a firing inserted or changed a fact. A change rests on what the fact was before, too. */
    void concluded(Object fact, Firing firing) {
        Derivation before = originOf(fact);
        Object copy = copyOf(fact);
        Firing all = restingOnHeld(copy, before == null ? firing : firing.restingAlsoOn(before));
        origins.put(
                fact, before == null ? derive(copy, all) : derive(copy, all, () -> all.sentence(copy, before.fact())));
        if (before != null) {
            supports.remove(fact);
        }
    }

    @SuppressWarnings("ReferenceEquality") // It is the very object that counts.
    private Firing restingOnHeld(Object copy, Firing firing) {
        List<Link> links = view != Snapshot.View.WHOLE && copy instanceof Snapshot fields ? fields.links() : List.of();
        if (links.isEmpty()) {
            return firing;
        }
        Set<Derivation> premises = new LinkedHashSet<>(firing.premises());
        links.forEach(link -> premises.add(originOf(link.target())));
        return premises.size() == firing.premises().size()
                ? firing
                : new Firing(firing.branch(), List.copyOf(premises), firing.values());
    }

    /** Notes a change that no firing was seen to make, since none had matched the fact. */
    void changedUnseen(Object fact, Branch finder) {
        Object copy = copyOf(fact);
        Firing found = restingOnHeld(
                copy, new Firing(finder, List.of(Objects.requireNonNull(originOf(fact))), Firing.NO_VALUES));
        supports.remove(fact);
        origins.put(
                fact,
                derive(
                        copy,
                        found,
                        () -> "By the end, code that had not matched it has left " + PlainSentence.textOf(copy) + "."));
    }

    /** Notes the facts that a firing holds up logically. */
    void supported(Match match, Firing firing) {
        for (Match.Support link : match.supports()) {
            Object fact = link.fact();
            Derivation first = origins.get(fact);
            if (first != null && first.rule() != null) {
                boolean own = first.isFrom(firing);
                List<Support> all = supports.computeIfAbsent(fact, any -> new ArrayList<>());
                all.removeIf(support -> support.link().isFrom(match));
                all.add(new Support(link, own ? first : derive(copyOf(fact), restingOnHeld(copyOf(fact), firing))));
            }
        }
    }

    private Derivation derive(Object fact, Firing firing) {
        return derive(fact, firing, null);
    }

    Derivation derive(Object fact, Firing firing, @Nullable Supplier<String> words) {
        return new Derivation(count++, fact, firing, words);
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
        boolean logical = !supports.isEmpty() && supports.containsKey(fact);
        Derivation was = forget(fact);
        if (was != null && firing != null) {
            Deleted gone = new Deleted(copyOf(fact));
            boolean meant = !logical
                    || firing.branch().rule.consequence().effects().stream()
                            .anyMatch(effect -> effect.kind() == Effect.Kind.DELETE);
            deletions.add(
                    handle,
                    derive(
                            gone,
                            firing.restingAlsoOn(was),
                            meant
                                    ? null
                                    : () -> PlainSentence.textOf(gone.fact()) + " is withdrawn, since the rule \""
                                            + firing.branch().rule.name() + "\" no longer supports it."));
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
        if (!deletions.isEmpty()) {
            premises.addAll(match.wouldFind(deletions));
        }
    }

    /** Returns how many derivations the run has made so far. */
    long position() {
        return count;
    }
}
