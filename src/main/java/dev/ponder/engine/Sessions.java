package dev.ponder.engine;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.drools.core.WorkingMemoryEntryPoint;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/**
 * Lends out the sessions of one rule base. Drools' own pool will not do: it empties only the default entry point, and the
 * next borrower then trips over what is left in the others.
 */
final class Sessions {
    private final InternalKnowledgeBase base;
    private final Deque<KieSession> idle = new ConcurrentLinkedDeque<>();

    Sessions(KieBase base) {
        this.base = (InternalKnowledgeBase) base;
    }

    /**
     * Returns an empty session, which the rule base does not hold on to. So one that has filled the heap is freed by
     * letting go of it, even when there is no memory left to dispose of it with.
     */
    KieSession take() {
        KieSession session = idle.pollFirst();
        if (session == null) {
            session = base.newKieSession();
            base.disposeStatefulSession((StatefulKnowledgeSessionImpl) session);
        }
        return session;
    }

    /** Empties a session whose rules have come to rest, and keeps it for the next run. */
    void reuse(KieSession session) {
        session.getEntryPoints().forEach(entry -> ((WorkingMemoryEntryPoint) entry).reset());
        ((StatefulKnowledgeSessionImpl) session).reset();
        idle.addFirst(session);
    }
}
