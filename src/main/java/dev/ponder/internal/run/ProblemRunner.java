package dev.ponder.internal.run;

import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.drools.remedies.RunClock;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.Rule;
import dev.ponder.trace.TraceEvent;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The work on one problem: one or more runs of its pack's rules, under one budget. */
public final class ProblemRunner {
    private final LoadedRules rules;
    private final RunOptions options;
    private final Budget budget;

    private Givens understood;
    private final @Nullable Tracer tracer;
    private final @Nullable Watchdog watchdog;
    private volatile @Nullable Run current;
    private long firings;

    /** The givens go into every run. */
    public ProblemRunner(LoadedRules rules, RunOptions options, Givens givens) {
        this.rules = rules;
        this.options = options;
        this.budget = new Budget(options.limits());

        this.understood = givens;
        Watchdog guard = rules.settings.watchdog() ? new Watchdog(budget, options.observer()) : null;
        Consumer<TraceEvent> trace = options.trace();
        this.watchdog = guard;
        this.tracer = trace == null
                ? null
                : new Tracer(guard == null ? trace : event -> guard.onCaller(() -> trace.accept(event)));
    }

    /** Does all the work on the problem, and gives up at the time limit even if a rule never returns. */
    public <T> T withinTime(Supplier<T> work) {
        return watchdog == null ? work.get() : watchdog.await(work, this::whereStuck);
    }

    private String whereStuck() {
        Run run = current;
        Rule running = run == null ? null : run.recorder.running();
        return running == null
                ? " while testing conditions, perhaps of " + rules.describe(List.of())
                : "; " + running.ref().describe() + " did not return";
    }

    /** Lets the pack put its givens into a fresh session, runs the rules to their end, and returns the verdict. */
    public Derivation run(Consumer<Run> givens) {
        return run(() -> "Deciding the problem", givens);
    }

    /** The same, for a further run, which a trace announces with its purpose. */
    public Derivation run(Supplier<String> purpose, Consumer<Run> givens) {
        Run run = new Run(rules, new FiringCounter(rules, options, budget, firings), tracer, understood.asOf(), budget);
        Derivation verdict = null;
        try {
            current = run;
            if (tracer != null) {
                tracer.tell(new TraceEvent.RunBegan(purpose.get()));
            }
            options.inspector().accept(run);
            givens.accept(run);
            run.bring(understood);
            Instant time = understood.asOf();
            verdict = time == null ? run.conclude() : RunClock.at(time, run::conclude);
            return verdict;
        } catch (CallbackFailure e) {
            throw e.failure;
        } finally {
            current = null;
            run.end(verdict != null);
            firings += run.counter().firings();
            run.counter().report();
        }
    }

    /** Checks the givens before any run, and returns them with their defaults filled in. */
    public Givens understand() {
        understood = understood.understoodBy(rules);
        return understood;
    }

    /** Returns the full names of the types that a deduction answers with. */
    public List<String> answerTypes() {
        return rules.answerTypes;
    }

    public RuleSet rules() {
        return rules.source;
    }

    /** Returns whether a pack may count on what it knows of its shipped rules. */
    public boolean allowsShortcuts() {
        return rules.settings.shortcuts();
    }
}
