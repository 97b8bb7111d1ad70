package dev.ponder.internal.drools;

import dev.ponder.internal.drools.remedies.HiddenField;
import java.util.HashMap;
import java.util.IdentityHashMap;
import org.drools.core.common.MapObjectStore;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;

/**
 * Keeps a session's facts in one map. Drools' own store has a map for each class, so that rules can be added later, and makes
 * them all anew after each reset. This one suits only facts that never change and that no rule inserts logically.
 */
@SuppressWarnings({"serial", "ExternalizableWithoutPublicConstructor"}) // No session of ours is ever written out.
final class FlatStore extends MapObjectStore {
    private static final HiddenField STORE = new HiddenField(NamedEntryPoint.class, "objectStore");

    private FlatStore(boolean byValue) {
        super(byValue ? new HashMap<>() : new IdentityHashMap<>());
    }

    static void install(StatefulKnowledgeSessionImpl session, boolean byValue) {
        session.getEntryPoints().forEach(entry -> STORE.set(entry, new FlatStore(byValue)));
    }
}
