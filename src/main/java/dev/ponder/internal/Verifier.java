package dev.ponder.internal;

import dev.ponder.check.Verification;
import dev.ponder.check.Verification.Status;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import java.util.Optional;
import java.util.function.Supplier;

/** Has a decision's pack check it, with no rule run. That covers its facts, and the {@link Certifier} does the rest. */
public final class Verifier {
    private static final int LONGEST_MESSAGE = 2000;

    private Verifier() {}

    /** The word on a decision, and the step at fault if there is one. */
    public record Finding(Status status, String message, Optional<Step> step) {
        public Verification word() {
            return new Verification(status, message);
        }
    }

    /** A decision that cannot even be read is rejected. */
    public static Finding check(Supplier<Decision> decision, Limits limits) {
        try {
            ProofAudit audit = new ProofAudit(decision.get(), new Budget(limits));
            Packs.of(audit.decision()).check(audit);
            String steps = Words.count(audit.decision().proof().size(), "step");
            String message = audit.doubt()
                    .map(doubt -> "the proof of " + steps + " is well formed, but " + doubt)
                    .orElse("the answer (" + audit.decision().status() + ") is right, and its " + steps + " hold");
            return new Finding(audit.doubt().isPresent() ? Status.TRACED : Status.CERTIFIED, message, Optional.empty());
        } catch (Rejection | BadInputException e) {
            Optional<Step> step = e instanceof Rejection rejection ? rejection.step() : Optional.empty();
            return new Finding(Status.REJECTED, Words.shorten(String.valueOf(e.getMessage()), LONGEST_MESSAGE), step);
        } catch (LimitException limit) {
            return new Finding(Status.UNCHECKED, String.valueOf(limit.getMessage()), Optional.empty());
        }
    }
}
