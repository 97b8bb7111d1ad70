package dev.ponder.internal.referee;

import dev.ponder.internal.model.Rule;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A fact in the session, and what has been done to it. Times are numbers of firings. */
public final class Held {
    public final Object fact;
    final String entryPoint;
    final long since;
    final Set<Rule> touchedBy = Collections.newSetFromMap(new IdentityHashMap<>(2));

    /** By the field's name in lower case. */
    final Map<String, Long> changedAt = new HashMap<>(0);

    /** The matches that have fired, and whose newest fact this is. So they are forgotten with it. */
    final Map<MatchKey, Referee.Spent> spent = new HashMap<>(0);

    /** The fact as the engine was last told of it. */
    @Nullable
    Object told;

    Held(Object fact, String entryPoint, long since) {
        this.fact = fact;
        this.entryPoint = entryPoint;
        this.since = since;
    }
}
