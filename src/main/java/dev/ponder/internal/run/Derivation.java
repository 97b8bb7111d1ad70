package dev.ponder.internal.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.engine.Fact;
import dev.ponder.engine.Sequel;
import dev.ponder.engine.Verdict;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.Link;
import dev.ponder.internal.codec.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fact, as it was, and how it came about.
 *
 * <p>A derivation points at its premises and nothing points forward. So once a search has deleted a dead end's facts,
 * the garbage collector forgets how it got there, and only paths that may still matter take up memory.
 */
public final class Derivation {
    private final long order;
    private final Object fact;
    private final @Nullable Firing firing;
    private final @Nullable Supplier<String> words;
    private @Nullable JsonNode asWritten;

    /** Its number in the proof that was last written. */
    private int step;

    /** A given has no firing. Without words of its own, it has those of its firing. */
    Derivation(long order, Object fact, @Nullable Firing firing, @Nullable Supplier<String> words) {
        this.order = order;
        this.fact = fact;
        this.firing = firing;
        this.words = words;
    }

    /** Has the proof show a given as the problem has it. */
    void showAs(JsonNode json) {
        asWritten = json;
    }

    /** Returns what stands for its fact inside another, or null if that is not one with fields. */
    @Nullable
    Link linkTo(Object live) {
        return fact instanceof Snapshot copy ? new Link(live, copy, () -> step) : null;
    }

    /** Returns the fact if it is a {@link Fact}, and otherwise its {@link Snapshot}. */
    public Object fact() {
        return fact;
    }

    /** Returns the fact as a proof has it. */
    public ObjectNode json() {
        return FactWriter.fact(fact);
    }

    /** Returns the error for a verdict that its pack has no answer for. */
    public RuleFailureException unexpected(String expected) {
        return new RuleFailureException(Objects.requireNonNull(rule()).describe() + " drew the verdict "
                + fact.getClass().getSimpleName() + "; expected " + expected);
    }

    public List<Derivation> premises() {
        return firing == null ? List.of() : firing.premises();
    }

    /** Returns the rule that concluded the fact, or null for a given. */
    public @Nullable RuleRef rule() {
        return firing == null ? null : firing.branch().rule.ref();
    }

    public String sentence() {
        return words != null ? words.get() : Objects.requireNonNull(firing).sentence(fact, null);
    }

    /** Returns the verdict that this rests on if it is a {@link Sequel}, and otherwise this. */
    public Derivation verdict() {
        if (!(fact instanceof Sequel)) {
            return this;
        }
        return ancestry().stream()
                .filter(step -> step.fact instanceof Verdict && !(step.fact instanceof Sequel))
                .findFirst()
                .orElseThrow(() -> unexpected("it to rest on a verdict"));
    }

    /**
     * Returns this last step with its {@link #verdict} resting also on steps of an earlier run of the same problem. That run's
     * givens stand in for this one's, so that a proof has each once.
     */
    public Derivation after(List<Derivation> earlierGivens, List<Derivation> earlierSteps) {
        Map<JsonNode, Derivation> givens = new HashMap<>();
        earlierGivens.forEach(given -> givens.putIfAbsent(given.json(), given));
        long later = 1
                + Stream.concat(earlierGivens.stream(), earlierSteps.stream())
                        .mapToLong(step -> step.order)
                        .max()
                        .orElse(0);
        Derivation verdict = verdict();
        Map<Derivation, Derivation> moved = new HashMap<>();
        for (Derivation step : ancestry()) {
            Firing was = step.firing;
            List<Derivation> premises = Stream.concat(
                            step.premises().stream().map(moved::get),
                            earlierSteps.stream().filter(any -> step.equals(verdict)))
                    .toList();
            Derivation copy = new Derivation(
                    later + step.order,
                    step.fact,
                    was == null ? null : new Firing(was.branch(), premises, was.values()),
                    step.words);
            moved.put(step, was == null ? givens.getOrDefault(step.json(), copy) : copy);
        }
        return Objects.requireNonNull(moved.get(this));
    }

    /** Returns its id in the proof that was last written. */
    public int step() {
        return step;
    }

    /** Returns the facts of a type among the premises. */
    public <T> List<T> premisesOfType(Class<T> type) {
        return factsOfType(premises(), type);
    }

    /** Returns the givens of a type that this rests on, however indirectly, in the order in which they were given. */
    public <T> List<T> givensOfType(Class<T> type) {
        return factsOfType(
                ancestry().stream().filter(step -> step.firing == null).toList(), type);
    }

    private static <T> List<T> factsOfType(List<Derivation> derivations, Class<T> type) {
        List<T> facts = new ArrayList<>();
        for (Derivation derivation : derivations) {
            if (type.isInstance(derivation.fact)) {
                facts.add(type.cast(derivation.fact));
            }
        }
        return facts;
    }

    /** Returns the proof of this fact: the steps that it rests on and no others, ending with its own. */
    public List<Step> proof(UnaryOperator<List<Derivation>> arrange) {
        return written(arrange.apply(ProofOrder.of(ancestry())));
    }

    /** Returns the steps that any of some facts rest on. */
    public static List<Step> proofOf(Collection<Derivation> facts) {
        return written(ProofOrder.of(ancestryOf(facts)));
    }

    private static List<Step> written(List<Derivation> ancestry) {
        List<Step> steps = new ArrayList<>(ancestry.size());
        for (Derivation step : ancestry) {
            step.step = steps.size() + 1;
            SortedSet<Integer> from = new TreeSet<>();
            step.premises().forEach(premise -> from.add(premise.step));
            List<String> absent = step.firing == null ? List.of() : step.firing.absent();
            steps.add(new Step(
                    step.step,
                    Objects.requireNonNullElseGet(step.asWritten, step::json),
                    List.copyOf(from),
                    absent,
                    step.rule(),
                    step.sentence(),
                    step.firing == null ? List.of() : step.firing.checks()));
        }
        return steps;
    }

    /** Returns where in the run each step of its proof was made. */
    NavigableSet<Long> positions() {
        return ancestry().stream().map(step -> step.order).collect(Collectors.toCollection(TreeSet::new));
    }

    private List<Derivation> ancestry() {
        return ancestryOf(List.of(this));
    }

    /** Returns some facts and all that they rest on, oldest first. A plan can be millions of moves long, so this must not recurse. */
    public static List<Derivation> ancestryOf(Collection<Derivation> facts) {
        Set<Derivation> found = new HashSet<>(facts);
        Deque<Derivation> unread = new ArrayDeque<>(found);
        while (!unread.isEmpty()) {
            for (Derivation premise : unread.pop().premises()) {
                if (found.add(premise)) {
                    unread.push(premise);
                }
            }
        }
        List<Derivation> all = new ArrayList<>(found);
        all.sort(Comparator.comparingLong(step -> step.order));
        return all;
    }

    /** It is equal only to itself. An identity hash would cost a call into the JVM for each step. */
    @Override
    public int hashCode() {
        return Long.hashCode(order);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** A firing that is given further premises keeps its values. */
    boolean isFrom(Firing other) {
        return firing != null && firing.values() == other.values();
    }
}
