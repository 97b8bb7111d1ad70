package dev.ponder.internal.drools;

import java.util.List;

/** The many facts that went into one total. The first match that rests on it lists them, and each later one has this same object in their place. */
public final class SharedTotal {
    /** Fewer are simply listed with each match. */
    static final int FEWEST = 32;

    private final List<Object> facts;

    SharedTotal(List<Object> facts) {
        this.facts = facts;
    }

    public List<Object> facts() {
        return facts;
    }
}
