package dev.ponder.engine;

import dev.ponder.error.RuleFailureException;
import dev.ponder.trace.TraceEvent.Effect.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.EntryPointId;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.rule.consequence.InternalMatch;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.AfterMatchFiredEvent;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.event.rule.RuleRuntimeEventListener;

/**
 * The one listener. It ties each new, changed or deleted fact to the match that was firing at the time.
 *
 * <p>An insertion event names at best the rule, never the match, so the match is held from just before it fires until
 * just after. Its values are copied before the consequence can change them, and its conclusions once the consequence
 * has finished with them. The shipped rules change no fact, so for them the copying waits until there is a conclusion,
 * which most moves of a search never have.
 */
final class Recorder extends DefaultAgendaEventListener implements RuleRuntimeEventListener {
    /** A consequence is checked against the limits each time that it has touched this many facts. */
    private static final int LONG_CONSEQUENCE = 4096;

    private final Rulebook rulebook;
    private final ReteEvaluator session;
    private final Ledger ledger;
    private final Meter meter;
    private final @Nullable Tracer tracer;

    private final List<Object> concluded = new ArrayList<>();
    private final List<Object> verdicts = new ArrayList<>();
    private final AtomicReference<@Nullable Branch> running = new AtomicReference<>();
    private @Nullable Branch last;

    /** The match that is firing, unless that is only bookkeeping. */
    private @Nullable InternalMatch recorded;

    private @Nullable Firing firing;
    private List<Object> matched = List.of();
    private boolean effective;
    private long effects;

    Recorder(Rulebook rulebook, ReteEvaluator session, Ledger ledger, Meter meter, @Nullable Tracer tracer) {
        this.tracer = tracer;
        this.rulebook = rulebook;
        this.session = session;
        this.ledger = ledger;
        this.meter = meter;
    }

    @Override
    public void beforeMatchFired(BeforeMatchFiredEvent event) {
        InternalMatch match = (InternalMatch) event.getMatch();
        Branch fired = rulebook.branchOf(match.getTerminalNode());
        meter.count(fired);
        running.lazySet(fired);
        last = fired;
        effective = false;
        effects = 0;
        matched = List.of();
        recorded = fired.rule().bookkeeping() ? null : match;
        if (tracer != null) {
            Firing began = read(match, fired);
            firing = recorded == null ? null : began;
            tracer.began(began, matched);
        } else if (!rulebook.isShipped()) {
            firing();
        }
    }

    /** Returns what is firing, or null if that is to leave no step. */
    private @Nullable Firing firing() {
        if (firing == null && recorded != null) {
            firing = read(recorded, Objects.requireNonNull(last));
        }
        return firing;
    }

    private Firing read(InternalMatch match, Branch fired) {
        matched = Matches.objects(match.getTuple());
        return new Firing(fired, premises(match, fired), values(match, fired));
    }

    private List<Derivation> premises(InternalMatch match, Branch fired) {
        List<Derivation> premises = new ArrayList<>(matched.size());
        for (Object object : matched) {
            Derivation premise = ledger.originOf(object);
            if (premise != null) {
                premises.add(premise);
            }
        }
        if (!fired.absences().isEmpty()) {
            ledger.addDeletionsBehind(match, session, premises);
        }
        if (fired.rule().citesAllGivens()) {
            premises.addAll(ledger.givens());
        }
        return premises;
    }

    private @Nullable Object[] values(InternalMatch match, Branch fired) {
        @Nullable Object[] values = new Object[fired.declarations().size()];
        for (int i = 0; i < values.length; i++) {
            Declaration declaration = fired.declarations().get(i);
            Object value = declaration.getValue(session, match.getTuple());
            values[i] = value == null ? null : Snapshot.of(value);
        }
        return values;
    }

    @Override
    public void objectInserted(ObjectInsertedEvent event) {
        noteEffect(Kind.INSERTED, event.getObject());
        if (firing() != null) {
            concluded.add(event.getObject());
            if (event.getObject() instanceof Verdict) {
                verdicts.add(event.getObject());
            }
        }
    }

    @Override
    public void objectUpdated(ObjectUpdatedEvent event) {
        noteEffect(Kind.MODIFIED, event.getObject());
        Derivation before = ledger.originOf(event.getOldObject());
        if (before != null && event.getOldObject() != event.getObject()) {
            ledger.deleted((InternalFactHandle) event.getFactHandle(), event.getOldObject(), null);
            ledger.standsFor(event.getObject(), before);
        }
        conclude(event.getObject());
    }

    /** Notes a fact as this firing's doing, and returns whether that is news. */
    private boolean conclude(Object fact) {
        return firing() != null && concluded.stream().noneMatch(other -> other == fact) && concluded.add(fact);
    }

    @Override
    public void objectDeleted(ObjectDeletedEvent event) {
        Object fact = event.getOldObject();
        noteEffect(Kind.DELETED, fact);
        InternalFactHandle handle = (InternalFactHandle) event.getFactHandle();
        // A fact that bookkeeping lent to an entry point is still in working memory.
        if (firing() != null || handle.getEntryPointId().equals(EntryPointId.DEFAULT)) {
            ledger.deleted(handle, fact, firing);
        }
        if (firing != null) {
            concluded.removeIf(other -> other == fact);
        }
        if (fact instanceof Verdict) {
            verdicts.remove(fact);
        }
    }

    @Override
    public void afterMatchFired(AfterMatchFiredEvent event) {
        Firing finished = firing;
        if (finished != null) {
            if (!rulebook.isShipped() && !finished.branch().readsOnly()) {
                noticeUnannouncedChanges(finished);
            }
            for (int i = 0; i < concluded.size(); i++) {
                ledger.concluded(concluded.get(i), finished);
            }
            concluded.clear();
            if (!rulebook.isShipped()) {
                ledger.supported((InternalMatch) event.getMatch(), finished);
            }
        }
        if (effective && recorded != null) {
            meter.countEffective(Objects.requireNonNull(last));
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
        if (++effects % LONG_CONSEQUENCE == 0 && recorded != null) {
            meter.checkWithin(Objects.requireNonNull(last), effects);
        }
        if (tracer != null) {
            tracer.touched(kind, fact);
        }
    }

    /** A consequence can call a setter without {@code modify}. Drools never hears of it, but later rules see it. */
    private void noticeUnannouncedChanges(Firing finished) {
        for (Object object : matched) {
            if (ledger.hasThawed(object)) {
                throw new RuleFailureException(
                        finished.branch().rule().ref().describe() + " changed the state that it matched; "
                                + "expected it to make a new one, with new lists if it has any");
            }
            Derivation was = object instanceof Fact ? null : ledger.originOf(object);
            if (was != null
                    && was.fact() instanceof Snapshot
                    && !was.fact().equals(Snapshot.of(object))
                    && conclude(object)) {
                noteEffect(Kind.MODIFIED, object);
            }
        }
    }

    /** Returns the rule whose consequence is running, if one is. */
    @Nullable
    Branch running() {
        return running.get();
    }

    /** Returns the rule that fired last. */
    @Nullable
    Branch last() {
        return last;
    }

    /** Returns the facts that the running rule matched. */
    List<Object> matched() {
        firing();
        return matched;
    }

    /** Returns the verdicts now in working memory. */
    List<Object> verdicts() {
        return verdicts;
    }
}
