package dev.ponder.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.inquiry.Inquiry;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.pack.Pack;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.Givens;
import dev.ponder.internal.run.LoadedRules;
import dev.ponder.internal.run.ProblemRunner;
import dev.ponder.internal.run.Run;
import dev.ponder.internal.run.RunObserver;
import dev.ponder.internal.run.RunOptions;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import dev.ponder.trace.TraceEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The one core, behind the library, the command line and the service. It is immutable, and its variants share their compiled
 * rules.
 */
public record Reasoner(PackCatalog catalog, RunOptions options) implements Decider {
    static final String ENGINE_IS_WRONG = "the referee finds the engine wrong: ";

    /** Lays some folders over the shipped rules. */
    public static Reasoner of(List<RuleFolder> folders, ClassLoader classes, RuleCache cache, Limits limits) {
        List<RuleFolder> all = new ArrayList<>(folders);
        all.add(0, RuleFolder.bundled());
        return new Reasoner(new PackCatalog(all, classes, cache), new RunOptions(limits));
    }

    /** Decides one problem of a batch or a request. An error gets the line of the part at fault. */
    public Decision decide(String pack, ProblemText problem) {
        // Rules that do not compile are not the fault of any line of the problem.
        rules(pack);
        return problem.read(json -> decide(pack, json.node()));
    }

    public Decision decide(String pack, JsonNode problem) {
        return read(catalog.pack(pack).pack(), problem).decision();
    }

    private <P, A> Solution<A> read(Pack<P, A> pack, JsonNode problem) {
        Field json = Field.root(problem, "the problem").withoutNulls();
        P read = pack.readProblem(json);
        return decide(pack, read, Givens.of(pack.factsOf(read), json));
    }

    @Override
    public <P, A> Solution<A> decide(Pack<P, A> pack, P problem) {
        return decide(pack, problem, Givens.of(pack.factsOf(problem)));
    }

    /** Decides a problem with other facts, or a time, than it has itself. */
    public <P, A> Solution<A> decide(Pack<P, A> pack, P problem, Givens givens) {
        LoadedPack loaded = catalog.pack(pack.spec().name());
        if (loaded.pack().spec().own() && !pack.spec().own()) {
            throw new BadInputException("your own pack " + Words.quote(loaded.name())
                    + " hides the shipped one, which this needs; expected yours under another name");
        }
        LoadedRules rules = loaded.rules();
        RuleSetRef ref = rules.ref();
        ProblemRunner runner = new ProblemRunner(rules, options, givens);
        return runner.withinTime(() -> {
            Givens understood = runner.understand();
            Derivation verdict = pack.reason(problem, runner);
            A answer = pack.answer(problem, verdict, rules.source);
            return new Solution<>(answer, () -> {
                List<Step> proof = verdict.proof(pack::arrange);
                return new Decision(
                        pack.spec().name(),
                        ref,
                        understood.addTo(pack.writeProblem(problem)),
                        pack.writeAnswer(problem, answer),
                        proof);
            });
        });
    }

    /** Returns a pack's hash, and how its rules differ from the shipped ones. It compiles them if need be. */
    public RuleSetRef rules(String pack) {
        return catalog.pack(pack).rules().ref();
    }

    public List<String> packs() {
        return catalog.packs().stream().map(LoadedPack::name).toList();
    }

    public Reasoner withLimits(Limits limits, long firingCap) {
        return new Reasoner(
                catalog, new RunOptions(limits, firingCap, options.trace(), options.observer(), options.inspector()));
    }

    public Reasoner withTrace(Consumer<TraceEvent> reader) {
        return new Reasoner(
                catalog,
                new RunOptions(options.limits(), options.firingCap(), reader, options.observer(), options.inspector()));
    }

    public Reasoner withObserver(RunObserver observer) {
        return new Reasoner(
                catalog,
                new RunOptions(options.limits(), options.firingCap(), options.trace(), observer, options.inspector()));
    }

    /** Shows each run to one more inspector. */
    public Reasoner inspecting(Consumer<Run> inspector) {
        return new Reasoner(
                catalog,
                new RunOptions(
                        options.limits(),
                        options.firingCap(),
                        options.trace(),
                        options.observer(),
                        options.inspector().andThen(inspector)));
    }

    /** Has the referee follow each run of custom rules. Where it finds the engine wrong, there is no decision. */
    public Reasoner refereed() {
        return inspecting(run -> run.onRuling(ruling -> {
            if (ruling.sure()) {
                throw new RuleFailureException(
                        ENGINE_IS_WRONG + ruling.message(), ENGINE_IS_WRONG + ruling.cause(), null);
            }
        }));
    }

    /** Returns the rules that made a decision, if they are these or ours. */
    public Optional<Reasoner> thatMade(Decision decision) {
        return catalog.withRules(decision.pack(), decision.rules()).map(this::withCatalog);
    }

    /** Returns these rules, for questions about saved decisions. The remedy is as {@link Rerun} has it. */
    public Rerun rerun(String remedy) {
        return new Rerun(
                decision -> thatMade(decision)
                        .filter(same -> decision.rules().recorder() == 1
                                || Objects.equals(
                                        same.rules(decision.pack()).classes(),
                                        decision.rules().classes()))
                        .map(same -> new Inquiry(
                                decision,
                                () -> same.catalog.pack(decision.pack()).rules(),
                                options.limits(),
                                (problem, inspector) ->
                                        same.inspecting(inspector).decide(decision.pack(), problem))),
                remedy);
    }

    public Reasoner withCatalog(PackCatalog other) {
        return new Reasoner(other, options);
    }
}
