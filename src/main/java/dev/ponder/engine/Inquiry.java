package dev.ponder.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.limits.Budget;
import dev.ponder.rules.FactKind;
import dev.ponder.trace.TraceEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Internal. The work on one problem: one or more runs of its pack's rules, under one budget. */
public final class Inquiry {
    private final Rulebook rulebook;
    private final Budget budget;
    private final Supervisor supervisor;
    private final List<JsonNode> facts;
    private final @Nullable Tracer tracer;
    private final @Nullable Watchdog watchdog;
    private volatile @Nullable Run current;
    private long firings;

    /** The facts are the problem's own, of types that its rules declare. They go into every run. */
    public Inquiry(Rulebook rulebook, Terms terms, List<JsonNode> facts) {
        Consumer<TraceEvent> trace = terms.trace();
        this.supervisor = terms.supervisor();
        this.rulebook = rulebook;
        this.budget = new Budget(terms.limits());
        this.facts = facts;
        // The shipped consequences all return, so they are spared the change of thread.
        Watchdog guard = rulebook.isShipped() ? null : new Watchdog(budget, supervisor);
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
        Branch running = run == null ? null : run.running();
        return running == null
                ? " while testing conditions, perhaps of " + rulebook.describeCustomRules()
                : "; " + running.rule().ref().describe() + " did not return";
    }

    /** Lets the pack put its givens into a fresh session, runs the rules to their end, and returns the verdict. */
    public Derivation run(Consumer<Run> givens) {
        return run(() -> "Deciding the problem", givens);
    }

    /** The same, for a further run, which a trace announces with its purpose. */
    public Derivation run(Supplier<String> purpose, Consumer<Run> givens) {
        Meter meter = new Meter(rulebook, budget, firings, supervisor);
        Run run = new Run(rulebook, meter, tracer);
        Derivation verdict = null;
        try {
            current = run;
            if (tracer != null) {
                tracer.tell(new TraceEvent.RunBegan(purpose.get()));
            }
            givens.accept(run);
            declaredFacts().forEach(run::givenAsDeclared);
            verdict = run.conclude();
            return verdict;
        } catch (CallersFailure e) {
            throw e.failure;
        } finally {
            current = null;
            run.end(verdict != null);
            firings += meter.firings();
            meter.report();
        }
    }

    /** Returns the problem's own facts as they were understood, with defaults filled in. */
    public List<JsonNode> factsAsUnderstood() {
        return facts.isEmpty()
                ? List.of()
                : declaredFacts().stream()
                        .<JsonNode>map(fact -> Values.fact(Snapshot.of(fact)))
                        .toList();
    }

    private List<Object> declaredFacts() {
        return facts.isEmpty() ? List.of() : rulebook.declaredFacts().create(facts);
    }

    /** Returns the full names of the types that the rules declare {@code @answer}. */
    public List<String> answerTypes() {
        return rulebook.compiled().source().declaredTypes().stream()
                .filter(FactKind::answer)
                .map(FactKind::fullName)
                .toList();
    }

    /** Returns whether the rules are exactly the shipped ones. */
    public boolean rulesAreShipped() {
        return rulebook.isShipped();
    }
}
