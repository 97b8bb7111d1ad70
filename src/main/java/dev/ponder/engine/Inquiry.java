package dev.ponder.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.limits.Budget;
import dev.ponder.limits.Limits;
import dev.ponder.trace.TraceEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Internal. The work on one problem: one or more runs of its pack's rules, under one budget. */
public final class Inquiry {
    private final Rulebook rulebook;
    private final Budget budget;
    private final List<JsonNode> facts;
    private final @Nullable Tracer tracer;
    private long firings;

    /** The facts are the problem's own, of types that its rules declare. They go into every run. */
    public Inquiry(Rulebook rulebook, Limits limits, List<JsonNode> facts, @Nullable Consumer<TraceEvent> trace) {
        this.tracer = trace == null ? null : new Tracer(trace);
        this.rulebook = rulebook;
        this.budget = new Budget(limits);
        this.facts = facts;
    }

    /** Lets the pack put its givens into a fresh session, runs the rules to their end, and returns the verdict. */
    public Derivation run(Consumer<Run> givens) {
        return run(() -> "Deciding the problem", givens);
    }

    /** The same, for a further run, which a trace announces with its purpose. */
    public Derivation run(Supplier<String> purpose, Consumer<Run> givens) {
        Meter meter = new Meter(rulebook.rules(), budget, firings);
        try (Run run = new Run(rulebook, meter, tracer)) {
            if (tracer != null) {
                tracer.tell(new TraceEvent.RunBegan(purpose.get()));
            }
            givens.accept(run);
            declaredFacts().forEach(run::givenAsDeclared);
            return run.conclude();
        } catch (Tracer.ReaderFailed e) {
            throw e.failure;
        } finally {
            firings += meter.firings();
        }
    }

    /** Returns the problem's own facts as they were understood, with defaults filled in. */
    public List<JsonNode> factsAsUnderstood() {
        return declaredFacts().stream()
                .<JsonNode>map(fact -> Values.fact(Snapshot.of(fact)))
                .toList();
    }

    private List<Object> declaredFacts() {
        return facts.isEmpty() ? List.of() : rulebook.declaredFacts().create(facts);
    }

    /** Returns whether the rules are exactly the shipped ones. */
    public boolean rulesAreShipped() {
        return rulebook.ref().isShipped();
    }
}
