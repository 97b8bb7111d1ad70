package dev.ponder.internal.check;

import static dev.ponder.internal.text.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.limits.Budget;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What holds for the proofs of every pack, and the first thing found that the checker cannot vouch for. */
public final class ProofAudit {
    /** A type that a pattern seeks, unless it is inside a string. */
    private static final Pattern SOUGHT = Pattern.compile("\"[^\"]*\"|(\\p{Lu}[\\p{L}\\w]*)\\s*\\(");

    private final Decision decision;
    private final Budget budget;
    private @Nullable String doubt;
    private Set<Integer> sidelined = Set.of();
    private final BitSet apart = new BitSet();

    /** Checks the proof's form: numbered in order, each step on earlier ones, and all of them leading to the last. */
    public ProofAudit(Decision decision, Budget budget) {
        this.decision = decision;
        this.budget = budget;
        List<Step> proof = decision.proof();
        if (proof.isEmpty()) {
            throw new Rejection("the proof has no steps");
        }
        BitSet cited = new BitSet();
        for (int id = 1; id <= proof.size(); id++) {
            Step step = proof.get(id - 1);
            if (step.id() != id) {
                throw new Rejection(step, "stands where step " + id + " should: a step is missing or out of place");
            }
            if (step.isGiven() && !step.from().isEmpty()) {
                throw new Rejection(step, "has premises but no rule");
            }
            for (int premise : step.from()) {
                if (premise < 1 || premise >= id) {
                    throw new Rejection(step, "cites step " + premise + ", which is not an earlier step");
                }
                cited.set(premise);
            }
        }
        // Premises point backwards, so if every step but the last is cited, all lead to the last.
        if (cited.nextClearBit(1) < proof.size()) {
            throw new Rejection(
                    proof.get(cited.nextClearBit(1) - 1), "is cited by no step, so the verdict does not rest on it");
        }
        if (decision.verdict().isGiven()) {
            throw new Rejection(decision.verdict(), "is the last step, but no rule drew it");
        }
    }

    public Decision decision() {
        return decision;
    }

    public Budget budget() {
        return budget;
    }

    public Field problem() {
        return Field.root(decision.problem(), "the problem");
    }

    public List<Step> premises(Step step) {
        return step.from().stream()
                .filter(id -> isApart(step) || !sidelined.contains(id))
                .map(id -> decision.proof().get(id - 1))
                .toList();
    }

    /** Takes some steps out of the reasoning that is checked, with all that leads only to them. They are no one else's premises. */
    public void setApart(Set<Integer> ids) {
        sidelined = ids;
        apart.set(1, decision.proof().size());
        for (int id = decision.proof().size(); id > 0; id--) {
            if (!apart.get(id)) {
                decision.proof().get(id - 1).from().stream()
                        .filter(premise -> !ids.contains(premise))
                        .forEach(apart::clear);
            }
        }
    }

    public boolean isApart(Step step) {
        return apart.get(step.id());
    }

    /** Returns the proof, but for what was set apart. */
    public List<Step> reasoning() {
        return decision.proof().stream().filter(step -> !isApart(step)).toList();
    }

    /**
     * Checks that each given is one of the problem's, and notes any step of a type that the pack does not know.
     *
     * @param givens the facts that the problem's own fields state
     */
    public void checkGivensAndTypes(Collection<? extends JsonNode> givens, Set<String> knownTypes) {
        Set<JsonNode> stated = new HashSet<>(givens);
        for (Field fact : problem().get("facts").items()) {
            String type = fact.get("type").or("", Field::text);
            if (knownTypes.contains(type) || type.equals("Deleted")) {
                throw new Rejection(
                        "the problem brings a fact of the type " + type + ", which only rules may conclude");
            }
            if (decision.rules().custom().isEmpty()) {
                throw new Rejection(
                        "the problem brings a fact of the type " + quote(type) + ", but no custom file is listed");
            }
            stated.add(fact.node());
        }
        for (Step step : decision.proof()) {
            if (step.isGiven() && !stated.contains(step.fact())) {
                throw new Rejection(step, "states " + FactText.of(step.fact()) + ", but the problem does not");
            }
            if (!knownTypes.contains(typeOf(step)) && !isApart(step)) {
                doubtCustom(Rejection.name(step) + " is a fact of the user's own type");
            }
        }
    }

    /** Returns the type of fact that a step is about, which for a deletion is the type of what was deleted. */
    public static String typeOf(Step step) {
        return step.type().equals("Deleted") ? step.fact().at("/fact/type").asText() : step.type();
    }

    /** Returns the types that a step found none of. A saved decision has those only as the DRL of its {@code absent}. */
    public static Stream<String> typesFoundAbsent(Step step) {
        return step.absent().stream()
                .flatMap(absent -> SOUGHT.matcher(absent).results())
                .map(sought -> sought.group(1))
                .filter(Objects::nonNull);
    }

    /** Returns the name of the rule that drew a step, which must not be a given. */
    public static String ruleOf(Step step) {
        return Objects.requireNonNull(step.rule()).name();
    }

    /** Follows the premises of the verdict on a search back from its goal, and returns the moves, first move first. */
    public List<Step> plan() {
        Step goal = premises(decision.verdict()).stream()
                .filter(premise -> premise.type().equals("Goal"))
                .findFirst()
                .orElseThrow(() -> new Rejection(decision.verdict(), "cites no state that meets the goal"));
        Deque<Step> moves = new ArrayDeque<>();
        for (Step step = arrival(goal, "state"); step.type().equals("Move"); step = arrival(step, "before")) {
            moves.push(step);
        }
        return List.copyOf(moves);
    }

    private Step arrival(Step step, String field) {
        JsonNode state = step.fact().path(field);
        for (Step premise : premises(step)) {
            String reached =
                    premise.type().equals("Move") ? "after" : premise.type().equals("Start") ? "state" : null;
            if (reached != null && premise.fact().path(reached).equals(state)) {
                return premise;
            }
        }
        String from = state.isArray() ? state.toString().replaceAll("[\\[\\]]", "") : FactText.of(state);
        throw new Rejection(step, "sets out from " + from + ", which none of its premises reaches");
    }

    /** A rule that is off excuses much, so it must be one that the pack really has. */
    public void checkOff(Set<String> shipped, Set<String> bookkeeping) {
        for (String rule : decision.rules().off()) {
            if (!shipped.contains(rule) && !bookkeeping.contains(rule)) {
                throw new Rejection("the rule " + quote(rule) + " is said to be off, but this pack ships no such rule");
            }
        }
    }

    /** Returns whether the rule with this name is one of the shipped ones given, and is in force as shipped. */
    public boolean isShipped(String rule, Set<String> shipped) {
        boolean asShipped = shipped.contains(rule) && !decision.rules().off().contains(rule);
        if (!asShipped && decision.rules().custom().isEmpty()) {
            throw new Rejection("the rule " + quote(rule) + " is not a shipped one, but no custom file is listed");
        }
        return asShipped;
    }

    /** Notes something unknown to the checker. Only custom rules can have brought it in. */
    public void doubtCustom(String what) {
        if (decision.rules().custom().isEmpty()) {
            throw new Rejection(what + ", but no custom file is listed");
        }
        doubt = doubt == null ? what : doubt;
    }

    /**
     * Reports that sound steps fell short of the true answer. That is a fault unless a shipped rule was off, or the
     * problem has facts of the user's own, which may bear on it in ways that no step shows.
     */
    public void fallsShort(String counterexample) {
        List<String> off = decision.rules().off();
        boolean ownFacts = !problem().get("facts").items().isEmpty();
        if (off.isEmpty() && !ownFacts) {
            throw new Rejection(counterexample);
        }
        doubt = (off.isEmpty()
                        ? "the problem has facts of the user's own types"
                        : "the rule " + quote(off.get(0)) + " is off")
                + "; by the shipped rules alone, " + counterexample;
    }

    public Optional<String> doubt() {
        return Optional.ofNullable(doubt);
    }

    /** Checks one field of the answer against what the proof concludes. */
    public static void requireAnswer(String path, JsonNode found, JsonNode proved) {
        if (!proved.equals(found)) {
            throw new Rejection(
                    "the answer's " + path + " is " + (found.isMissingNode() ? "missing" : FactText.of(found))
                            + ", but its proof gives " + (proved.isMissingNode() ? "none" : FactText.of(proved)));
        }
    }

    public void requireAnswer(String field, JsonNode proved) {
        requireAnswer(field, decision.answer().path(field), proved);
    }
}
