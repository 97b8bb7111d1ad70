package dev.ponder.internal.drools;

import dev.ponder.internal.drools.remedies.Remedies;
import dev.ponder.internal.model.Rule;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.EntryPointId;
import org.drools.core.WorkingMemoryEntryPoint;
import org.drools.core.common.InternalAgenda;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.AfterMatchFiredEvent;
import org.kie.api.event.rule.AgendaEventListener;
import org.kie.api.event.rule.AgendaGroupPoppedEvent;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.event.rule.MatchEvent;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.internal.event.rule.RuleEventListener;

/** One Drools session. */
public final class Session {

    private final RuleBase rules;
    private final StatefulKnowledgeSessionImpl session;

    private @Nullable IdentityHashMap<TupleImpl, SharedTotal> totals;

    /** Hears of each firing, and of each fact that comes, changes or goes. */
    public interface Listener {
        void beforeFiring(Match match);

        void afterFiring(Match match);

        void inserted(Object fact);

        void updated(Object was, Object fact);

        /** A fact that leaves a named entry point may still be in working memory. */
        void deleted(Object fact, FactHandle handle, boolean fromEntryPoint);
    }

    Session(RuleBase rules, StatefulKnowledgeSessionImpl session) {
        this.rules = rules;
        this.session = session;
    }

    public void listen(Listener listener) {
        Events events = new Events(listener);
        session.addEventListener((AgendaEventListener) events);
        session.addEventListener((RuleRuntimeEventListener) events);
    }

    public void show(Onlooker onlooker) {
        Looks looks = new Looks(onlooker);
        session.addEventListener((AgendaEventListener) looks);
        session.addEventListener((RuleRuntimeEventListener) looks);
    }

    /** Returns whether rules are left waiting for their turn, as after a {@code halt()}. */
    public boolean hasRulesWaiting() {
        return !session.getAgenda()
                .getAgendaGroupsManager()
                .getMainAgendaGroup()
                .isEmpty();
    }

    public @Nullable Object global(String name) {
        return session.getGlobal(name);
    }

    /** Tells of each match that stops holding or changes, even if it has fired. It is given the match's {@link Match#identity}. */
    public void onChangedMatch(Consumer<Object> listener) {
        session.addEventListener(new RuleEventListener() {
            @Override
            public void onDeleteMatch(org.kie.api.runtime.rule.Match match) {
                listener.accept(match);
            }

            @Override
            public void onUpdateMatch(org.kie.api.runtime.rule.Match match) {
                listener.accept(match);
            }
        });
    }

    /** From now on, a large total is listed only once. */
    public void shareTotals() {
        IdentityHashMap<TupleImpl, SharedTotal> known = new IdentityHashMap<>();
        totals = known;
        Remedies.mend(session, known::remove);
    }

    public void insert(Object fact) {
        session.insert(fact);
    }

    /** It does nothing if the rules that have the entry point are all gone. */
    public void insert(String entryPoint, Object fact) {
        EntryPoint named = session.getEntryPoint(entryPoint);
        if (named != null) {
            named.insert(fact);
        }
    }

    public boolean has(Object fact) {
        return session.getFactHandle(fact) != null;
    }

    /** Returns whether the fact was there. */
    public boolean delete(Object fact) {
        FactHandle handle = session.getFactHandle(fact);
        if (handle != null) {
            session.delete(handle);
        }
        return handle != null;
    }

    public void global(String name, Object value) {
        session.getGlobals().set(name, value);
    }

    public <T> List<T> facts(Class<T> type) {
        return session.getObjects(type::isInstance).stream().map(type::cast).toList();
    }

    /** Returns what the rules see for a fact that was inserted: itself, or an earlier one that is equal to it. */
    public Object seenAs(Object fact) {
        return session.getObject(session.getFactHandle(fact));
    }

    public void fireAllRules() {
        rules.stack.forEach(group -> session.getAgenda().getAgendaGroup(group).setFocus());
        fireFocusGroupsAndMain();
    }

    /** Runs as a program that sets the focus and fires would, with no group of ours on the stack. */
    public void fireFocusGroupsAndMain() {
        for (int i = rules.focus.size() - 1; i >= 0; i--) {
            session.getAgenda().getAgendaGroup(rules.focus.get(i)).setFocus();
        }
        session.fireAllRules();
    }

    /** Fires one rule of the group {@code verdict}, and no other, whatever a {@code halt()} has left on the agenda. */
    public void fireVerdict() {
        session.getAgenda().getAgendaGroup(Phase.VERDICT.group).setFocus();
        session.fireAllRules(
                match -> ((RuleImpl) match.getRule()).getAgendaGroup().equals(Phase.VERDICT.group), 1);
    }

    /** After a firing: puts a phase back on the stack, with those that come before it. */
    private void returnTo(int phase) {
        InternalAgenda agenda = session.getAgenda();
        agenda.flushPropagations();
        if (rules.plain && isAtRestFrom(phase)) {
            return;
        }
        for (int i = phase; i < rules.stack.size(); i++) {
            if (agenda.setFocus(rules.stack.get(i))) {
                agenda.haltGroupEvaluation();
            }
        }
        // With an empty group on top, Drools lets a rule go on firing ahead of all that are below. So those are taken
        // off now.
        agenda.getAgendaGroupsManager().getNextFocus();
    }

    private boolean isAtRestFrom(int phase) {
        for (int i = phase; i < rules.stack.size(); i++) {
            if (!session.getAgenda()
                    .getAgendaGroupsManager()
                    .getAgendaGroup(rules.stack.get(i))
                    .isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the rules that Drools names for a condition that threw. It is tested outside any firing, for all that share it. */
    public List<Rule> rulesNamedIn(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage());
        return rules.rules().stream()
                .filter(rule -> message.contains('"' + RuleBase.compiledName(rule.name()) + '"'))
                .toList();
    }

    /**
     * Drools names no rule for an {@code eval}, a {@code from}, an {@code accumulate} or a binding. But it matches a rule when
     * that comes to the head of the agenda, unless the rule is one that it matches eagerly.
     */
    public Optional<Rule> ruleBeingMatched(Throwable thrown) {
        boolean atItsTurn = Arrays.stream(thrown.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals(RuleExecutor.class.getName())
                        && frame.getMethodName().equals("evaluateNetworkIfDirty"));
        return Optional.ofNullable(atItsTurn ? session.getActivationsManager().peekNextRule() : null)
                .map(head -> rules.branchOf(head.getTerminalNode()).rule);
    }

    /** Empties a session whose rules have come to rest, and keeps it for the next run. */
    public void recycle() {
        session.getEntryPoints().forEach(entry -> ((WorkingMemoryEntryPoint) entry).reset());
        session.reset();
        rules.keep(session);
    }

    public void dispose() {
        session.dispose();
    }

    private final class Looks extends DefaultAgendaEventListener implements RuleRuntimeEventListener {
        private final Onlooker onlooker;

        Looks(Onlooker onlooker) {
            this.onlooker = onlooker;
        }

        private Match of(MatchEvent event) {
            InternalMatch match = (InternalMatch) event.getMatch();
            return new Match(match, rules.branchOf(match.getTerminalNode()), session, null);
        }

        private static String entryPointOf(FactHandle handle) {
            EntryPointId entry = ((InternalFactHandle) handle).getEntryPointId();
            return entry.equals(EntryPointId.DEFAULT) ? "" : entry.getEntryPointId();
        }

        @Override
        public void beforeMatchFired(BeforeMatchFiredEvent event) {
            onlooker.beforeFiring(of(event));
        }

        @Override
        public void afterMatchFired(AfterMatchFiredEvent event) {
            onlooker.afterFiring(of(event));
        }

        @Override
        public void agendaGroupPopped(AgendaGroupPoppedEvent event) {
            onlooker.atRest(event.getAgendaGroup().getName());
        }

        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            onlooker.inserted(event.getObject(), entryPointOf(event.getFactHandle()));
        }

        @Override
        public void objectUpdated(ObjectUpdatedEvent event) {
            if (event.getOldObject() == event.getObject()) {
                onlooker.updated(event.getObject(), entryPointOf(event.getFactHandle()));
            } else {
                onlooker.deleted(event.getOldObject(), entryPointOf(event.getFactHandle()));
                onlooker.inserted(event.getObject(), entryPointOf(event.getFactHandle()));
            }
        }

        @Override
        public void objectDeleted(ObjectDeletedEvent event) {
            onlooker.deleted(event.getOldObject(), entryPointOf(event.getFactHandle()));
        }
    }

    private final class Events extends DefaultAgendaEventListener implements RuleRuntimeEventListener {
        private final Listener listener;
        private @Nullable Match firing;

        Events(Listener listener) {
            this.listener = listener;
        }

        @Override
        public void beforeMatchFired(BeforeMatchFiredEvent event) {
            InternalMatch match = (InternalMatch) event.getMatch();
            firing = new Match(match, rules.branchOf(match.getTerminalNode()), session, totals);
            listener.beforeFiring(firing);
        }

        @Override
        public void afterMatchFired(AfterMatchFiredEvent event) {
            Match match = Objects.requireNonNull(firing);
            listener.afterFiring(match);
            if (match.branch().nextPhase < rules.stack.size()) {
                returnTo(match.branch().nextPhase);
            }
        }

        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            listener.inserted(event.getObject());
        }

        @Override
        public void objectUpdated(ObjectUpdatedEvent event) {
            listener.updated(event.getOldObject(), event.getObject());
        }

        @Override
        public void objectDeleted(ObjectDeletedEvent event) {
            InternalFactHandle handle = (InternalFactHandle) event.getFactHandle();
            listener.deleted(
                    event.getOldObject(), handle, !handle.getEntryPointId().equals(EntryPointId.DEFAULT));
        }
    }
}
