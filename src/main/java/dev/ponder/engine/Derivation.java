package dev.ponder.engine;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.error.RuleFailureException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Internal. A fact, as it was, and how it came about.
 *
 * <p>A derivation points at its premises and nothing points forward. So once a search has deleted a dead end's facts,
 * the garbage collector forgets how it got there, and only paths that may still matter take up memory.
 */
public abstract sealed class Derivation {
    private final long order;
    private final Object fact;

    private Derivation(long order, Object fact) {
        this.order = order;
        this.fact = fact;
    }

    static Derivation given(long order, Object fact, Supplier<String> sentence) {
        return new Given(order, fact, sentence);
    }

    static Derivation concluded(long order, Object fact, Firing firing) {
        return new Concluded(order, fact, firing);
    }

    /** Returns the fact if it is a {@link Fact}, and otherwise its {@link Snapshot}. */
    public final Object fact() {
        return fact;
    }

    /** Returns the fact as a proof has it. */
    public final ObjectNode json() {
        return Values.fact(fact);
    }

    /** Returns the error for a verdict that its pack has no answer for. */
    public final RuleFailureException unexpected(String expected) {
        return new RuleFailureException(Objects.requireNonNull(rule()).describe() + " drew the verdict "
                + fact.getClass().getSimpleName() + "; expected " + expected);
    }

    public abstract List<Derivation> premises();

    /** Returns the rule that concluded the fact, or null for a given. */
    public abstract @Nullable RuleRef rule();

    public abstract String sentence();

    abstract List<String> absent();

    /** Returns the verdict that this rests on if it is a {@link Sequel}, and otherwise this. */
    public final Derivation verdict() {
        if (!(fact instanceof Sequel)) {
            return this;
        }
        return ancestry().stream()
                .filter(step -> step.fact instanceof Verdict && !(step.fact instanceof Sequel))
                .findFirst()
                .orElseThrow(() -> unexpected("it to rest on a verdict"));
    }

    /** Returns the facts of a type among the premises. */
    public final <T> List<T> premisesOfType(Class<T> type) {
        return factsOfType(premises(), type);
    }

    /** Returns the givens of a type that this rests on, however indirectly, in the order in which they were given. */
    public final <T> List<T> givensOfType(Class<T> type) {
        return factsOfType(ancestry().stream().filter(Given.class::isInstance).toList(), type);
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
    public final List<Step> proof() {
        List<Derivation> ancestry = ProofOrder.of(ancestry());
        Map<Derivation, Integer> ids = new HashMap<>();
        List<Step> steps = new ArrayList<>(ancestry.size());
        for (Derivation step : ancestry) {
            ids.put(step, steps.size() + 1);
            SortedSet<Integer> from = new TreeSet<>();
            for (Derivation premise : step.premises()) {
                from.add(Objects.requireNonNull(ids.get(premise)));
            }
            steps.add(new Step(
                    steps.size() + 1,
                    Values.fact(step.fact),
                    List.copyOf(from),
                    step.absent(),
                    step.rule(),
                    step.sentence()));
        }
        return steps;
    }

    /** A plan can be millions of moves long, so this must not recurse. */
    private List<Derivation> ancestry() {
        Set<Derivation> found = new HashSet<>(List.of(this));
        Deque<Derivation> unread = new ArrayDeque<>(found);
        while (!unread.isEmpty()) {
            for (Derivation premise : unread.pop().premises()) {
                if (found.add(premise)) {
                    unread.push(premise);
                }
            }
        }
        return found.stream()
                .sorted(Comparator.comparingLong(step -> step.order))
                .toList();
    }

    private static final class Given extends Derivation {
        private final Supplier<String> sentence;

        Given(long order, Object fact, Supplier<String> sentence) {
            super(order, fact);
            this.sentence = sentence;
        }

        @Override
        public List<Derivation> premises() {
            return List.of();
        }

        @Override
        public @Nullable RuleRef rule() {
            return null;
        }

        @Override
        public String sentence() {
            return sentence.get();
        }

        @Override
        List<String> absent() {
            return List.of();
        }
    }

    private static final class Concluded extends Derivation {
        private final Firing firing;

        Concluded(long order, Object fact, Firing firing) {
            super(order, fact);
            this.firing = firing;
        }

        @Override
        public List<Derivation> premises() {
            return firing.premises();
        }

        @Override
        public RuleRef rule() {
            return firing.branch().rule().ref();
        }

        @Override
        public String sentence() {
            return firing.sentence(fact());
        }

        @Override
        List<String> absent() {
            return firing.absent();
        }
    }
}
