package dev.ponder.internal.packs.coins.check;

import static java.util.Map.entry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.check.Scale.World;
import dev.ponder.internal.text.Words;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Checks advice on what to weigh next: it tries each candidate on the advised weighing, and holds {@code atMost} against
 * the known bounds of the puzzle.
 */
record AdviceCheck(ProofAudit audit, Set<String> coins, Step last) {
    static final Set<String> TYPES = Set.of("AdviceWanted", "Tally", "Proposal", "Advice", "NoAdvice");

    /** What each shipped rule concludes. */
    static final Map<String, String> SHIPPED = Map.ofEntries(
            entry("While several candidates are left, count the coins of each mark", "Tally"),
            entry("Coins of the same mark can be weighed against each other", "Proposal"),
            entry("A spare coin can even up an odd number of unknown coins", "Proposal"),
            entry("A lone light and a lone heavy coin can share a pan", "Proposal"),
            entry("A lone light coin can be weighed against a third coin", "Proposal"),
            entry("The best weighing is the one whose worst result leaves the fewest candidates", "Advice"),
            entry("Without a third coin or a like pair, no weighing can settle it", "NoAdvice"));

    private static final Map<String, String> FIELD_OF_RESULT =
            Map.of("left-heavy", "leftHeavy", "balanced", "balanced", "right-heavy", "rightHeavy");
    private static final int NEVER = Integer.MAX_VALUE;

    /** Returns the verdict on the coins, which is the last step unless advice follows it. */
    Step verdictBehind() {
        List<Step> verdicts = audit.reasoning().stream()
                .filter(step ->
                        List.of("Identified", "Ambiguous", "Contradiction").contains(step.type()))
                .toList();
        return last.type().endsWith("Advice") && verdicts.size() == 1 ? verdicts.get(0) : last;
    }

    /** The answer's marks and candidates have been checked already. */
    void check(List<World> candidates) {
        JsonNode next = audit.decision().answer().path("next");
        if (last.type().equals("Advice")) {
            audit.requireAnswer("next", advised());
        }
        for (Step step : audit.reasoning()) {
            if (TYPES.contains(step.type()) && !step.isGiven()) {
                checkStep(step, next);
            }
        }
        int fewest = fewestWeighings(candidates);
        if (last.type().equals("NoAdvice")) {
            audit.requireAnswer("next", Json.object().nullNode());
            if (fewest != NEVER) {
                throw new Rejection(
                        last, "says that no weighing can settle it, but " + Words.count(fewest, "weighing") + " can");
            }
        } else if (last.type().equals("Advice")) {
            checkWeighing(candidates, fewest);
        } else {
            throw new Rejection(last, "is the last step, but the problem asks for advice");
        }
    }

    private void checkStep(Step step, JsonNode next) {
        String rule = ProofAudit.ruleOf(step);
        if (audit.isShipped(rule, SHIPPED.keySet()) && !step.type().equals(SHIPPED.get(rule))) {
            throw new Rejection(step, "names a rule that concludes " + SHIPPED.get(rule));
        }
        String needed = step.type().equals("Tally") ? verdictBehind().type() : "Tally";
        if (audit.premises(step).stream().noneMatch(premise -> premise.type().equals(needed))) {
            throw new Rejection(step, "does not cite the " + needed + " that it rests on");
        }
        if (step.type().equals("Tally")) {
            requireFact(step, count(coins).put("type", "Tally"));
        } else if (step.type().equals("Proposal") && last.from().contains(step.id())) {
            ObjectNode advised = Json.object().put("type", "Proposal");
            List.of("left", "right")
                    .forEach(pan -> advised.set(
                            pan,
                            count(next.path(pan)
                                    .valueStream()
                                    .map(JsonNode::asText)
                                    .toList())));
            FIELD_OF_RESULT
                    .values()
                    .forEach(result -> advised.set(result, last.fact().path(result)));
            requireFact(step, advised);
        }
    }

    private ObjectNode count(Collection<String> some) {
        JsonNode marks = audit.decision().answer().path("marks");
        ObjectNode counts = Json.object();
        for (String mark : List.of("unknown", "light", "heavy", "genuine")) {
            counts.set(
                    mark,
                    Json.number(some.stream()
                            .filter(coin -> marks.path(coin).asText().equals(mark))
                            .count()));
        }
        return counts;
    }

    private static void requireFact(Step step, JsonNode expected) {
        if (!step.fact().equals(expected)) {
            throw new Rejection(
                    step, "states " + FactText.of(step.fact()) + ", but the answer gives " + FactText.of(expected));
        }
    }

    private ObjectNode advised() {
        return last.fact().<ObjectNode>deepCopy().retain("left", "right", "atMost");
    }

    private void checkWeighing(List<World> candidates, int fewest) {
        ObjectNode advised = advised();
        int number = audit.problem().get("weighings").items().size() + 1;
        Scale scale = Scale.read(number, Field.root(advised.put("result", "balanced"), "the advice"), coins);
        int atMost = Field.root(advised, "the advice").get("atMost").integer();
        for (String result : List.of("left-heavy", "balanced", "right-heavy")) {
            List<World> left = candidates.stream()
                    .filter(world -> scale.shownIn(world).equals(result))
                    .toList();
            if (!last.fact().path(FIELD_OF_RESULT.get(result)).equals(Json.number(left.size()))) {
                throw new Rejection(
                        last,
                        "miscounts: a " + result + " result would leave " + Words.count(left.size(), "candidate"));
            }
            if (fewestWeighings(left) >= atMost) {
                throw new Rejection(
                        last,
                        "promises " + Words.count(atMost, "weighing") + ", but the rest cannot tell apart the "
                                + Words.count(left.size(), "candidate") + " that a " + result + " result would leave");
            }
        }
        if (fewest < atMost && audit.doubt().isEmpty()) {
            audit.fallsShort("the advice is not the best: " + Words.count(fewest, "weighing") + " would do");
        }
    }

    /**
     * k weighings tell 3^k candidates apart, with two exceptions, both for want of a genuine coin. One or two coins may
     * allow no useful weighing. And coins that are all unknown go on the scale in even numbers, which costs 3 of the 3^k.
     * Only custom rules mix unknown with marked coins, and for those this is a lower bound.
     */
    private int fewestWeighings(List<World> candidates) {
        long suspects = candidates.stream().map(World::coin).distinct().count();
        boolean noGenuine = suspects == coins.size();
        if (candidates.size() > 1
                && noGenuine
                && suspects <= 2
                && candidates.stream().map(World::weight).distinct().count() == 2) {
            return NEVER;
        }
        long needed = candidates.size() + (noGenuine && candidates.size() == 2 * suspects ? 3L : 0L);
        int weighings = 0;
        for (long told = 1; told < needed; told *= 3) {
            weighings++;
        }
        return weighings;
    }
}
