package dev.ponder.internal.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.engine.Fact;
import dev.ponder.engine.Sequel;
import dev.ponder.engine.ShippedRules;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.ObjectReader;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drools.Session;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.order.FiringOrder;
import dev.ponder.internal.referee.Referee;
import dev.ponder.internal.referee.Ruling;
import dev.ponder.internal.text.Words;
import dev.ponder.trace.TraceEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One bounded, recorded Drools session. */
public final class Run {
    private static final Logger LOG = LoggerFactory.getLogger(Run.class);

    private static final int LONGEST_CAUSE = 500;

    private final LoadedRules rules;
    private final Session session;
    private final FiringCounter counter;
    private final FactOrigins origins;
    private final @Nullable Globals globals;
    private final List<Object> forVerdict = new ArrayList<>(0);
    final Recorder recorder;
    private final @Nullable Tracer tracer;
    private final @Nullable Instant asOf;
    private final Budget budget;
    private final List<Runnable> atEnd = new ArrayList<>(0);
    private @Nullable Referee referee;
    private final List<Brought> brought = new ArrayList<>(0);

    /** One of the problem's own facts. */
    public record Brought(Object fact, Derivation step) {}

    private String insteadOfNoVerdict = "a rule in the group \"verdict\" to draw one";

    Run(LoadedRules rules, FiringCounter counter, @Nullable Tracer tracer, @Nullable Instant asOf, Budget budget) {
        this.asOf = asOf;
        this.budget = budget;
        this.rules = rules;
        this.session = rules.base.open(rules.usesClock ? asOf : null);
        boolean hasPackFile = rules.source.spec().settings().source() != null;
        this.origins = new FactOrigins(
                rules.settings.deduces(), hasPackFile ? rules.facts().fullNames() : Set.of());
        this.globals = hasPackFile || rules.usesClock ? new Globals(rules, origins, session) : null;
        if (rules.settings.deduces()) {
            session.shareTotals();
        }
        this.counter = counter;
        this.tracer = tracer;
        this.recorder = new Recorder(rules, origins, counter, tracer, globals);
        session.listen(recorder);
        if (recorder.absences != null) {
            session.onChangedMatch(recorder.absences::matchChanged);
        }
        if (rules.takesShortcuts) {
            session.insert(new ShippedRules());
        }
    }

    /** What is inserted or deleted there is the doing of the rule that is firing or, before any has, only bookkeeping. */
    public Session session() {
        return session;
    }

    public CustomRules customRules() {
        return rules.custom;
    }

    /** Returns whether nothing but the shipped rules can see working memory: no custom rule, and no trace. */
    public boolean isUnwatched() {
        return rules.settings.shortcuts() && tracer == null;
    }

    public FactOrigins origins() {
        return origins;
    }

    /** Returns the referee of this run, which has none until it is asked for. Ask before any fact goes in. */
    public Referee referee() {
        if (referee == null) {
            referee = new Referee(
                    rules.logic(),
                    new Referee.Context(
                            rules.source.spec().semantics(),
                            asOf,
                            budget,
                            session::global,
                            fact -> Optional.ofNullable(origins.originOf(fact))
                                    .map(Derivation::fact)
                                    .orElse(null),
                            recorder.unannounced::anyType,
                            rules::unrepeatable));
            session.show(referee);
        }
        return referee;
    }

    /** Has the referee follow custom rules, and tells if it disagrees. The shipped ones have checkers of their own. */
    public void onRuling(Consumer<Ruling> listener) {
        if (!rules.ref().isShipped()) {
            Referee beside = referee();
            atEnd(() -> beside.ruling().ifPresent(listener));
        }
    }

    /** Returns the problem's own facts, in its order. */
    public List<Brought> brought() {
        return brought;
    }

    public Budget budget() {
        return budget;
    }

    /** Does something once the rules have stopped, while their facts are still there. */
    public void atEnd(Runnable work) {
        atEnd.add(work);
    }

    public FiringCounter counter() {
        return counter;
    }

    /** Inserts a part of the problem. The sentence is asked for only if a proof is written. */
    public Derivation given(Object fact, Supplier<String> sentence) {
        Derivation given = origins.given(fact, sentence);
        counter.countGiven();
        session.insert(fact);
        return given;
    }

    /** The same, but into the entry point of the turns alone, as one whose turn it is from the start. */
    public void givenInTurn(Fact fact, Supplier<String> sentence) {
        origins.given(fact, sentence);
        counter.countGiven();
        session.insert(FiringOrder.TURNS, fact);
    }

    /** Inserts a fact that a given already states, such as one item of its list. To cite it is to cite the given. */
    public void givenAsPartOf(Derivation whole, Fact part) {
        origins.standsFor(part, whole);
        counter.countGiven();
        session.insert(part);
    }

    /** Inserts what the problem brings for the user's own rules, as the decision will have it, so that a replay is the same. */
    void bring(Givens understood) {
        if (globals != null && understood.asOf() != null) {
            globals.bring(understood.asOf());
        }
        if (understood.facts().isEmpty() && !understood.globals().isObject()) {
            return;
        }
        ObjectReader reader = rules.facts().begin();
        List<Object> facts = reader.facts(understood.facts());
        if (globals != null) {
            globals.bring(understood, reader, session);
        }
        for (int i = 0; i < facts.size(); i++) {
            bring(facts.get(i), understood.facts().get(i));
        }
    }

    private void bring(Object fact, JsonNode json) {
        if (origins.originOf(fact) != null && rules.settings.deduces() && !FactClass.isPlatform(fact.getClass())) {
            brought.add(new Brought(fact, Objects.requireNonNull(origins.originOf(fact))));
            return;
        }
        Derivation step = origins.given(fact, () -> "The problem states " + FactText.of(json) + ".");
        step.showAs(json);
        brought.add(new Brought(fact, step));
        counter.countGiven();
        session.insert(fact);
        Object kept = session.seenAs(fact);
        if (kept != fact && rules.source.spec().semantics().closesTraps()) {
            requireMeant(kept, fact);
        }
        // A rule may well fire for each item of a list, so each counts as a given.
        for (Object field : Snapshot.shallow(fact).fields().values()) {
            if (field instanceof Collection<?> items) {
                items.forEach(item -> counter.countGiven());
            }
        }
    }

    /** Two facts are one to the rules. Only a declared type's keys say that this is meant, and only of two that are alike. */
    private void requireMeant(Object kept, Object fact) {
        boolean declared = rules.facts().declares(fact.getClass());
        if (!declared || !Snapshot.of(kept).equals(Snapshot.of(fact))) {
            throw new BadInputException(
                    FactWriter.brief(kept) + " and " + FactWriter.brief(fact)
                            + (declared
                                    ? " have the same @key, so the rules would see only one; expected each key once"
                                    : " are equal, so the rules would see only one; expected each once, or semantics: drools"),
                    "/facts");
        }
    }

    /** Inserts bookkeeping that only the verdict is to see. */
    public void insertForVerdict(Fact fact) {
        forVerdict.add(fact);
    }

    /** Returns the globals that are part of the answer. */
    public Map<String, Object> results() {
        return globals == null ? Map.of() : globals.results();
    }

    /** Says what the rules should have done, for the error if they draw no verdict. */
    public void expectInsteadOfNoVerdict(String expectation) {
        this.insteadOfNoVerdict = expectation;
    }

    /** Tells a trace that a search has begun a layer. */
    public void traceLayer(int depth, int states) {
        if (tracer != null) {
            tracer.tell(new TraceEvent.LayerBegan(depth, states));
        }
    }

    /** Records a fact as the firing rule's conclusion, and keeps it out of working memory, where no rule would match it. */
    public Derivation concludeUnseen(Fact fact) {
        recorder.noteEffect(TraceEvent.Effect.Kind.INSERTED, fact);
        return origins.derive(fact, Objects.requireNonNull(recorder.firing()), null);
    }

    /** Notes that the firing rule proposed a move that goes no further. */
    public void noteDeadEnd(Fact move) {
        recorder.noteEffect(TraceEvent.Effect.Kind.DEAD_END, move);
    }

    Derivation conclude() {
        try {
            if (rules.source.spec().semantics().allowsHalt()) {
                session.fireFocusGroupsAndMain();
                finishRefereeing();
                forVerdict.forEach(session::insert);
                session.fireVerdict();
            } else {
                forVerdict.forEach(session::insert);
                session.fireAllRules();
                finishRefereeing();
            }
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            throw failure(e);
        }
        atEnd.forEach(Runnable::run);
        List<Derivation> verdicts = lastWords();
        Rule last = recorder.last();
        if (verdicts.isEmpty() && last != null && last.consequence().calls("halt")) {
            throw new RuleFailureException(
                    last.ref().describe() + " halted the rules without a verdict; expected it to let them run on");
        }
        if (verdicts.isEmpty()) {
            throw new RuleFailureException("the rules came to rest without a verdict; expected " + insteadOfNoVerdict);
        }
        if (verdicts.size() > 1) {
            String cause = "the rules drew more than one verdict: ";
            throw new RuleFailureException(
                    cause + describe(verdicts, FactWriter::brief),
                    cause + describe(verdicts, fact -> fact.getClass().getSimpleName()),
                    null);
        }
        if (recorder.absences != null) {
            recorder.absences.requireSound(verdicts.get(0));
        }
        if (LOG.isDebugEnabled()) {
            LOG.debug("{} after {} firings", verdicts.get(0).fact().getClass().getSimpleName(), counter.firings());
        }
        return verdicts.get(0);
    }

    private void finishRefereeing() {
        if (referee != null) {
            referee.finish(session.hasRulesWaiting());
        }
    }

    /** Returns the verdicts, but for one that a sequel rests on. */
    private List<Derivation> lastWords() {
        List<Derivation> verdicts = new ArrayList<>();
        recorder.verdicts().forEach(verdict -> verdicts.add(Objects.requireNonNull(origins.originOf(verdict))));
        for (Derivation verdict : List.copyOf(verdicts)) {
            if (verdict.fact() instanceof Sequel) {
                verdicts.remove(verdict.verdict());
            }
        }
        return verdicts;
    }

    private static String describe(List<Derivation> verdicts, Function<Object, String> words) {
        return Words.and(verdicts.stream()
                .map(verdict -> words.apply(verdict.fact()) + " at "
                        + Objects.requireNonNull(verdict.rule()).place())
                .toList());
    }

    /** Drools wraps whatever a rule throws, our own errors included. */
    private RuntimeException failure(Throwable thrown) {
        Throwable root = thrown;
        while (root.getCause() != null && !(root instanceof PonderException)) {
            root = root.getCause();
        }
        if ((root instanceof PonderException && !isRulesOwnFailure(root)) || root instanceof CallbackFailure) {
            return (RuntimeException) root;
        }
        Rule running = recorder.running();
        String culprit = running == null
                ? "a condition of " + rules.describe(suspectsOf(thrown))
                : running.ref().describe();
        List<String> matched = running == null
                ? List.of()
                : recorder.matched().stream().map(FactWriter::brief).toList();
        return new RuleFailureException(
                culprit + " threw " + Words.shorten(root.toString(), LONGEST_CAUSE)
                        + (matched.isEmpty() ? "" : " on " + Words.and(matched)),
                culprit + " threw " + root.getClass().getName(),
                thrown);
    }

    private List<Rule> suspectsOf(Throwable thrown) {
        List<Rule> named = session.rulesNamedIn(thrown);
        return named.isEmpty()
                ? session.ruleBeingMatched(thrown).filter(rules.source.customRules()::contains).stream()
                        .toList()
                : named;
    }

    /** A rule may throw one of these itself, with any of the problem's data in its message. */
    private static boolean isRulesOwnFailure(Throwable thrown) {
        return thrown instanceof RuleFailureException
                && Stream.of(thrown.getStackTrace())
                        .limit(1)
                        .noneMatch(frame -> frame.getClassName().startsWith("dev.ponder."));
    }

    void end(boolean concluded) {
        if (concluded && counter.firings() < rules.settings.firingsBeforeDisposal()) {
            session.recycle();
        } else {
            session.dispose();
        }
    }
}
