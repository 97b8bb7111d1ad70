package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.engine.Fact;
import org.jspecify.annotations.Nullable;

/** What a rule makes of a case: a narrower one, one of several that it splits into, or its end. */
public interface Argument extends Fact {
    /** Returns null for the first case, which is the problem itself. */
    @Nullable
    Case about();
}
