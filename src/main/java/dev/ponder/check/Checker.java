package dev.ponder.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.check.Verification.Status;
import dev.ponder.decision.Decision;
import dev.ponder.decision.SavedDecisions;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.limits.Budget;
import dev.ponder.limits.Limits;
import dev.ponder.text.Words;
import java.util.Optional;
import java.util.function.Supplier;

/** Checks decisions without trusting the engine that made them. It needs no rules, and is safe on any thread. */
public final class Checker {
    private static final int LONGEST_MESSAGE = 2000;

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
        return check(() -> decision);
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
        SavedDecisions.requireDecision(saved);
        return check(() -> Decision.fromJson(saved));
    }

    /**
     * Internal. Returns a candidate, such as {@code A:light}, that agrees with every weighing of a coin decision but is
     * not in its answer. Unlike {@link #verify}, it makes no allowance for the user's own facts.
     */
    public Optional<String> lostCandidate(Decision decision) {
        return decision.pack().equals("coins")
                ? new CoinCheck(new Audit(decision, new Budget(limits)))
                        .lostWorld()
                        .map(world -> world.coin() + ":" + world.weight())
                : Optional.empty();
    }

    private Verification check(Supplier<Decision> decision) {
        try {
            Audit audit = new Audit(decision.get(), new Budget(limits));
            switch (audit.decision().pack()) {
                case "coins" -> new CoinCheck(audit).run();
                case "pouring" -> new PouringCheck(audit).run();
                default -> new DeclaredCheck(audit).run();
            }
            String steps = Words.count(audit.decision().proof().size(), "step");
            return audit.doubt()
                    .map(doubt ->
                            new Verification(Status.TRACED, "the proof of " + steps + " is well formed, but " + doubt))
                    .orElseGet(() -> new Verification(
                            Status.CERTIFIED,
                            "the answer (" + audit.decision().status() + ") is right, and its " + steps + " hold"));
        } catch (Rejection | BadInputException fault) {
            return new Verification(
                    Status.REJECTED, Words.shorten(String.valueOf(fault.getMessage()), LONGEST_MESSAGE));
        } catch (LimitException limit) {
            return new Verification(Status.UNCHECKED, String.valueOf(limit.getMessage()));
        }
    }
}
