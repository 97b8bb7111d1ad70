package dev.ponder.internal.run;

import dev.ponder.engine.Fact;
import dev.ponder.engine.Verdict;
import dev.ponder.internal.codec.NamedValues;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.drools.Match;
import dev.ponder.internal.drools.Session;
import dev.ponder.internal.drools.SharedTotal;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.text.Words;
import dev.ponder.trace.TraceEvent.Effect.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The one listener. It ties each new, changed or deleted fact to the match that was firing at the time.
 *
 * <p>An insertion event names at best the rule, never the match, so the match is held from just before it fires until just
 * after. Its values are copied before the consequence can change them, and its conclusions once that has finished with them.
 */
final class Recorder implements Session.Listener {
    /** A consequence is checked against the limits each time that it has touched this many facts. */
    private static final int LONG_CONSEQUENCE = 4096;

    final @Nullable AbsenceWatch absences;

    private final RunSettings settings;
    final UnannouncedChanges unannounced;
    private final @Nullable Globals globals;
    private final IdentityHashMap<SharedTotal, Derivation> totals = new IdentityHashMap<>(2);
    private final FactOrigins origins;
    private final FiringCounter counter;
    private final @Nullable Tracer tracer;
    private final List<Object> concluded = new ArrayList<>();
    private final List<Object> verdicts = new ArrayList<>();
    private final AtomicReference<@Nullable Rule> running = new AtomicReference<>();
    private @Nullable Rule last;

    /** The match that is firing, unless that is only bookkeeping. */
    private @Nullable Match recorded;

    private @Nullable Firing firing;
    private List<Object> matched = List.of();
    private boolean effective;
    private long effects;

    Recorder(
            LoadedRules rules,
            FactOrigins origins,
            FiringCounter counter,
            @Nullable Tracer tracer,
            @Nullable Globals globals) {
        this.globals = globals;
        this.settings = rules.settings;
        this.unannounced = new UnannouncedChanges(rules, origins);
        this.absences = rules.hidesWrites ? new AbsenceWatch(rules.footprints, origins) : null;
        this.origins = origins;
        this.counter = counter;
        this.tracer = tracer;
    }

    @Override
    public void beforeFiring(Match match) {
        counter.count(match.branch());
        if (absences != null) {
            absences.beforeFiring(match);
        }
        last = match.branch().rule;
        running.lazySet(last);
        effective = false;
        effects = 0;
        matched = List.of();
        recorded = match.branch().bookkeeping ? null : match;
        if (tracer != null) {
            Firing began = read(match);
            firing = recorded == null ? null : began;
            tracer.began(began, spelt(matched));
        } else if (settings.copiesEveryMatch()) {
            firing();
        }
    }

    /** Returns what is firing, or null if that is to leave no step. */
    @Nullable
    Firing firing() {
        if (firing == null && recorded != null) {
            firing = read(recorded);
        }
        return firing;
    }

    private Firing read(Match match) {
        Branch branch = match.branch();
        matched = match.objects();
        if (settings.deduces() && branch.citesAllGivens && ShippedHashes.hasName(branch.rule)) {
            unannounced.catchUp(matched, branch);
        }
        List<Derivation> premises = originsOf(matched, branch);
        if (globals != null) {
            globals.addPremises(branch, premises);
        }
        if (!branch.absences.isEmpty()) {
            origins.addDeletionsBehind(match, premises);
        }
        if (branch.citesAllGivens) {
            premises.addAll(origins.givens());
        }
        @Nullable Object[] values = new Object[branch.names.size()];
        for (int i = 0; i < values.length; i++) {
            Object value = match.variable(i);
            values[i] = value == null ? null : origins.copyOf(value);
        }
        if (!settings.deduces() || !branch.hasChecks()) {
            return new Firing(branch, premises, values);
        }
        // After the variables come a mark that there is more, and the values that it compared.
        List<@Nullable Object> all = new ArrayList<>(Arrays.asList(values));
        all.add(NamedValues.UNSHOWN);
        match.addCompared(all);
        return new Firing(branch, premises, all.toArray());
    }

    private List<Derivation> originsOf(List<Object> objects, Branch branch) {
        List<Derivation> premises = new ArrayList<>(objects.size());
        for (Object object : objects) {
            Derivation premise = object instanceof SharedTotal total ? stepOf(total, branch) : origins.originOf(object);
            if (premise != null) {
                premises.add(premise);
            }
        }
        return premises;
    }

    private Derivation stepOf(SharedTotal total, Branch branch) {
        Derivation step = totals.get(total);
        if (step == null) {
            List<Derivation> facts = originsOf(total.facts(), branch);
            step = origins.derive(
                    new Snapshot("Total", Map.of("facts", facts.size()), null),
                    new Firing(branch, facts, Firing.NO_VALUES),
                    () -> "The rule \"" + branch.rule.name() + "\" takes " + Words.count(facts.size(), "fact")
                            + " together.");
            totals.put(total, step);
        }
        return step;
    }

    private static List<Object> spelt(List<Object> objects) {
        List<Object> all = new ArrayList<>(objects.size());
        for (Object each : objects) {
            if (each instanceof SharedTotal total) {
                all.addAll(spelt(total.facts()));
            } else {
                all.add(each);
            }
        }
        return all;
    }

    @Override
    public void inserted(Object fact) {
        noteEffect(Kind.INSERTED, fact);
        if (firing() != null) {
            concluded.add(fact);
            if (fact instanceof Verdict) {
                verdicts.add(fact);
            }
        }
    }

    @Override
    public void updated(Object was, Object fact) {
        noteEffect(Kind.MODIFIED, fact);
        origins.replaced(was, fact);
        conclude(fact);
    }

    /** Notes a fact as this firing's doing, and returns whether that is news. */
    private boolean conclude(Object fact) {
        for (Object other : concluded) {
            if (other == fact) {
                return false;
            }
        }
        return firing() != null && concluded.add(fact);
    }

    @Override
    public void deleted(Object fact, FactHandle handle, boolean fromEntryPoint) {
        noteEffect(Kind.DELETED, fact);
        // A fact that bookkeeping lent to an entry point is still in working memory.
        if (firing() != null || !fromEntryPoint) {
            origins.deleted(handle, fact, firing);
        }
        if (firing != null) {
            concluded.removeIf(other -> other == fact);
        }
        if (fact instanceof Verdict) {
            verdicts.remove(fact);
        }
    }

    @Override
    public void afterFiring(Match match) {
        Firing finished = firing;
        if (finished != null) {
            if (!match.branch().readsOnly && settings.copiesEveryMatch()) {
                Rule rule = match.branch().rule;
                Set<Object> announced = Collections.newSetFromMap(new IdentityHashMap<>(concluded.size()));
                announced.addAll(concluded);
                for (Object changed : unannounced.among(
                        rule.consequence().changes().isEmpty() ? matched : spelt(matched), rule, announced::contains)) {
                    concluded.add(changed);
                    noteEffect(Kind.MODIFIED, changed);
                }
            }
            for (int i = 0; i < concluded.size(); i++) {
                origins.concluded(concluded.get(i), finished);
            }
            concluded.clear();
            origins.supported(match, finished);
            if (globals != null) {
                globals.afterFiring(finished);
            }
        }
        if (absences != null) {
            absences.afterFiring();
        }
        if (effective && recorded != null) {
            counter.countEffective(match.branch());
        }
        recorded = null;
        firing = null;
        running.lazySet(null);
        if (tracer != null) {
            tracer.ended();
        }
    }

    void noteEffect(Kind kind, Object fact) {
        effective |= fact instanceof Fact;
        if (absences != null && recorded != null && kind != Kind.DEAD_END) {
            absences.wrote(fact);
        }
        if (++effects % LONG_CONSEQUENCE == 0 && recorded != null) {
            counter.checkWithin(recorded.branch(), effects);
        }
        if (tracer != null) {
            tracer.touched(kind, fact);
        }
    }

    /** Returns the rule whose consequence is running, if one is. Any thread may ask. */
    @Nullable
    Rule running() {
        return running.get();
    }

    /** Returns the rule that fired last. */
    @Nullable
    Rule last() {
        return last;
    }

    /** Returns the facts that the running rule matched. */
    List<Object> matched() {
        firing();
        return spelt(matched);
    }

    /** Returns the verdicts now in working memory. */
    List<Object> verdicts() {
        return verdicts;
    }
}
