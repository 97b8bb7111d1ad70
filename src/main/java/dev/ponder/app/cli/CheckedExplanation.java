package dev.ponder.app.cli;

import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.explain.Explanation;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Tells a saved decision only if the checker does not reject it, since anyone could have altered it. */
final class CheckedExplanation {
    private CheckedExplanation() {}

    /** Does the work on any thread, and returns what prints the explanation or the rejection, and gives the exit code. */
    static IntSupplier prepare(
            Decision decision, String place, Supplier<Explanation> telling, PonderCommand shared, Printer printer) {
        Verification check = shared.certifier().verify(decision);
        if (check.status() == Verification.Status.REJECTED) {
            return () -> {
                shared.terminal.remark(
                        place + ": the checker rejects this decision, so it is not explained: " + check.message());
                return Exit.CHECK_FAILED;
            };
        }
        Explanation told = telling.get();
        Explanation explanation = check.status() == Verification.Status.UNCHECKED
                ? told.withNote("The check of this answer was not finished: " + check.message() + ".")
                : told;
        return () -> {
            printer.print(explanation);
            return Exit.OK;
        };
    }
}
