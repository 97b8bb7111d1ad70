package dev.ponder.engine;

import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.json.FactText;
import dev.ponder.text.Words;
import dev.ponder.trace.TraceEvent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.drools.core.common.ReteEvaluator;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.AgendaEventListener;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Internal. One bounded, recorded Drools session. */
public final class Run {
    private static final Logger LOG = LoggerFactory.getLogger(Run.class);
    private static final int SHORT_RUN = 2000;
    private static final int LONGEST_CAUSE = 500;

    private final Rulebook rulebook;
    private final KieSession session;
    private final Meter meter;
    private final Ledger ledger = new Ledger();
    private final Recorder recorder;
    private final @Nullable Tracer tracer;
    private String insteadOfNoVerdict = "a rule in the group \"verdict\" to draw one";

    Run(Rulebook rulebook, Meter meter, @Nullable Tracer tracer) {
        this.tracer = tracer;
        this.session = rulebook.sessions().take();
        this.rulebook = rulebook;
        this.meter = meter;
        this.recorder = new Recorder(rulebook, (ReteEvaluator) session, ledger, meter, tracer);
        session.addEventListener((AgendaEventListener) recorder);
        session.addEventListener((RuleRuntimeEventListener) recorder);
        if (rulebook.isShipped()) {
            session.insert(new ShippedRules());
        } else {
            session.addEventListener(new Phases(rulebook));
        }
    }

    /** Inserts a part of the problem. The sentence is asked for only if a proof is written. */
    public Derivation given(Object fact, Supplier<String> sentence) {
        Derivation given = ledger.given(fact, sentence);
        meter.countGiven();
        session.insert(fact);
        return given;
    }

    /** Inserts a fact that a given already states, such as one coin of the list. To cite it is to cite the given. */
    public void givenAsPartOf(Derivation whole, Fact part) {
        ledger.standsFor(part, whole);
        meter.countGiven();
        session.insert(part);
    }

    void givenAsDeclared(Object fact) {
        Object asGiven = Snapshot.of(fact);
        given(fact, () -> "The problem states " + FactText.of(Values.fact(asGiven)) + ".");
        Object kept = Snapshot.of(session.getObject(session.getFactHandle(fact)));
        if (!kept.equals(asGiven)) {
            throw new BadInputException(
                    FactText.brief(Values.fact(kept)) + " and " + FactText.brief(Values.fact(asGiven))
                            + " have the same @key, so the rules would see only one; expected each key once",
                    "/facts");
        }
        // A rule may well fire for each item of a list, as it does for each coin.
        Snapshot.shallow(fact).fields().values().stream()
                .flatMap(field -> field instanceof Collection<?> items ? items.stream() : Stream.empty())
                .forEach(item -> meter.countGiven());
    }

    /** Inserts a fact on behalf of the rule that is firing or, before any has, a fact that is only bookkeeping. */
    public void insert(Object fact) {
        session.insert(fact);
    }

    /** Deletes a fact on behalf of the rule that is firing, and returns whether it was there. */
    public boolean delete(Object fact) {
        FactHandle handle = session.getFactHandle(fact);
        if (handle != null) {
            session.delete(handle);
        }
        return handle != null;
    }

    /** Gives a value to a global that the rules declare. */
    public void global(String name, Object value) {
        session.getGlobals().set(name, value);
    }

    /** Returns how a fact in working memory came about, or null if it is bookkeeping. */
    public @Nullable Derivation originOf(Object fact) {
        return ledger.originOf(fact);
    }

    /** Says what a fact rests on, when a bookkeeping rule is about to insert it. */
    public void standsFor(Object fact, Derivation derivation) {
        ledger.standsFor(fact, derivation);
    }

    /** Makes it an error for a rule to change a fact, for as long as that is in working memory. */
    public void freeze(Object fact) {
        ledger.freeze(fact);
    }

    /** Returns the facts of a type that are now in working memory. */
    public <T> List<T> facts(Class<T> type) {
        return session.getObjects(type::isInstance).stream().map(type::cast).toList();
    }

    public boolean rulesAreShipped() {
        return rulebook.isShipped();
    }

    /** Says what the rules should have done, for the error if they draw no verdict. */
    public void expectInsteadOfNoVerdict(String expectation) {
        this.insteadOfNoVerdict = expectation;
    }

    /** Returns the rule whose consequence is running, if one is. Any thread may ask. */
    @Nullable
    Branch running() {
        return recorder.running();
    }

    /** Counts a new state of a search towards the limit. */
    public void countState() {
        meter.countState();
    }

    /** Tells a trace that a search has begun a layer. */
    public void traceLayer(int depth, int states) {
        if (tracer != null) {
            tracer.tell(new TraceEvent.LayerBegan(depth, states));
        }
    }

    /** Notes that the firing rule proposed a move that goes no further. */
    public void noteDeadEnd(Fact move) {
        recorder.noteEffect(TraceEvent.Effect.Kind.DEAD_END, move);
    }

    /**
     * Returns how often each rule has had an effect on a shipped kind of fact. In a search those are the move, ban and
     * goal rules, and any other that could have changed its course.
     */
    public SortedMap<String, Long> firedByRule() {
        return meter.firedByRule();
    }

    Derivation conclude() {
        Phases.begin(session.getAgenda());
        try {
            session.fireAllRules();
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            throw failure(e);
        }
        List<Derivation> verdicts = lastWords();
        Branch last = recorder.last();
        if (verdicts.isEmpty() && last != null && last.rule().text().contains("halt(")) {
            throw new RuleFailureException(last.rule().ref().describe()
                    + " halted the rules without a verdict; expected it to let them run on");
        }
        if (verdicts.isEmpty()) {
            throw new RuleFailureException("the rules came to rest without a verdict; expected " + insteadOfNoVerdict);
        }
        if (verdicts.size() > 1) {
            String cause = "the rules drew more than one verdict: ";
            throw new RuleFailureException(
                    cause + describe(verdicts, fact -> FactText.brief(Values.fact(fact))),
                    cause + describe(verdicts, fact -> fact.getClass().getSimpleName()),
                    null);
        }
        if (LOG.isDebugEnabled()) {
            LOG.debug("{} after {} firings", verdicts.get(0).fact().getClass().getSimpleName(), meter.firings());
        }
        return verdicts.get(0);
    }

    /** Returns the verdicts, but for one that a sequel rests on. */
    private List<Derivation> lastWords() {
        List<Derivation> verdicts = new ArrayList<>();
        recorder.verdicts().forEach(verdict -> verdicts.add(Objects.requireNonNull(ledger.originOf(verdict))));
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
        if ((root instanceof PonderException && !isRulesOwnFailure(root)) || root instanceof CallersFailure) {
            return (RuntimeException) root;
        }
        Branch running = recorder.running();
        String culprit = running == null
                ? "a condition of " + FailedCondition.suspects(thrown, rulebook, (ReteEvaluator) session)
                : running.rule().ref().describe();
        List<String> matched = running == null
                ? List.of()
                : recorder.matched().stream()
                        .map(fact -> FactText.brief(Values.fact(Snapshot.of(fact))))
                        .toList();
        return new RuleFailureException(
                culprit + " threw " + Words.shorten(root.toString(), LONGEST_CAUSE)
                        + (matched.isEmpty() ? "" : " on " + Words.and(matched)),
                culprit + " threw " + root.getClass().getName(),
                thrown);
    }

    /** A rule may throw one of these itself, with any of the problem's data in its message. */
    private static boolean isRulesOwnFailure(Throwable thrown) {
        return thrown instanceof RuleFailureException
                && Stream.of(thrown.getStackTrace())
                        .limit(1)
                        .noneMatch(frame -> frame.getClassName().startsWith("dev.ponder."));
    }

    /** Only the shipped rules are known to leave nothing behind in a session, and a long run leaves its tables large. */
    void end(boolean concluded) {
        if (concluded && rulebook.isShipped() && meter.firings() <= SHORT_RUN) {
            rulebook.sessions().reuse(session);
        } else {
            session.dispose();
        }
    }
}
