package dev.ponder.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.limits.Limits;

/**
 * Checks decisions against the shipped rules alone, and is safe on any thread. One that rests on rules of yours is traced at best:
 * {@code Ponder.verify} certifies those.
 */
public final class Checker {
    private final Limits limits;

    /** A checker with the default limits. */
    public Checker() {
        this(Limits.DEFAULT);
    }

    /** The limits on states and time hold for each decision. */
    public Checker(Limits limits) {
        this.limits = limits;
    }

    public Verification verify(Decision decision) {
        return Certifier.ofShipped(limits).verify(decision);
    }

    /**
     * Checks one saved decision. One whose proof cannot even be read is rejected.
     *
     * @throws BadInputException if the JSON is not a decision at all
     */
    public Verification verify(String json) {
        return verify(SavedDecisions.parse(json));
    }

    /** The same, for JSON that is already parsed. */
    public Verification verify(JsonNode saved) {
        return Certifier.ofShipped(limits).verify(saved);
    }
}
