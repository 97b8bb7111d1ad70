package dev.ponder.internal.run;

import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/** Watches the work on one problem, to show its progress or to share the cores out among many. */
public interface RunObserver {
    RunObserver NONE = new RunObserver() {};

    /** Is asked before each firing, with how many there have been, whether the work must {@link #pause}. */
    default boolean wantsPause(long firings) {
        return false;
    }

    /** Holds the work up, with its clock stopped. What it throws reaches the caller as it is. */
    default void pause() {}

    /** Is told now and then how far a long run has got. */
    default void progressed(long firings, long states) {}

    /** Is told at the end of a run of each rule that fired, even if the run failed. */
    default void fired(String rule, long times) {}

    /** Is told that a rule has not returned by the time limit, and which. The stage completes if it ever does. */
    default void abandoned(String where, CompletionStage<?> returned) {}

    /** Returns the same, which also tells another the name of each rule that fired. */
    default RunObserver alsoNoting(Consumer<String> rules) {
        RunObserver first = this;
        return new RunObserver() {
            @Override
            public boolean wantsPause(long firings) {
                return first.wantsPause(firings);
            }

            @Override
            public void pause() {
                first.pause();
            }

            @Override
            public void progressed(long firings, long states) {
                first.progressed(firings, states);
            }

            @Override
            public void fired(String rule, long times) {
                rules.accept(rule);
                first.fired(rule, times);
            }

            @Override
            public void abandoned(String where, CompletionStage<?> returned) {
                first.abandoned(where, returned);
            }
        };
    }
}
