package dev.ponder.check;

import dev.ponder.decision.Step;
import dev.ponder.text.Words;

/** Ends a check at the first fault. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    Rejection(String message) {
        super(message, null, false, false);
    }

    Rejection(Step step, String predicate) {
        this(name(step) + " " + predicate);
    }

    /** Returns {@code step 5 (Genuine, coins/marks.drl:7)}. */
    static String name(Step step) {
        return "step " + step.id() + " (" + Words.shorten(step.type())
                + (step.rule() == null ? ", given" : ", " + step.rule().place()) + ")";
    }
}
