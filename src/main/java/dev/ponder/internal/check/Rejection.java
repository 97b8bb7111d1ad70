package dev.ponder.internal.check;

import dev.ponder.decision.Step;
import dev.ponder.internal.text.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ends a check at the first fault. */
public final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Step step;

    public Rejection(String message) {
        this(message, null);
    }

    public Rejection(String message, @Nullable Step step) {
        super(message, null, false, false);
        this.step = step;
    }

    public Rejection(Step step, String predicate) {
        this(name(step) + " " + predicate, step);
    }

    /** Returns the step at fault, if it is one. */
    public Optional<Step> step() {
        return Optional.ofNullable(step);
    }

    /** Returns {@code step 5 (Genuine, coins/marks.drl:7)}. */
    public static String name(Step step) {
        return "step " + step.id() + " (" + Words.shorten(step.type())
                + (step.rule() == null ? ", given" : ", " + step.rule().place()) + ")";
    }
}
