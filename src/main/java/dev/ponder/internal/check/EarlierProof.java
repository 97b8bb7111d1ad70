package dev.ponder.internal.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.json.Pointers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds a decision of recorder 1 against what its rules give now. That recorder wrote every fact out whole, had no step for a total
 * and no checks, and worded a rule with no sentence more briefly. Its rules may also have fired in another order.
 */
public final class EarlierProof {
    private static final Pattern LOCAL_DATE = Pattern.compile("\\d\\d:\\d\\d:\\d\\d \\S+ \\d{4}");

    private final Decision saved;
    private final Decision fresh;
    private final List<JsonNode> wholeFacts = new ArrayList<>();
    private final Map<List<?>, List<Step>> byOutline = new HashMap<>();
    private final List<Step> counterparts = new ArrayList<>();

    public EarlierProof(Decision saved, Decision fresh) {
        this.saved = saved;
        this.fresh = fresh;
        for (Step step : fresh.proof()) {
            wholeFacts.add(whole(step.fact()));
            byOutline.computeIfAbsent(outlineOf(step), any -> new ArrayList<>()).add(step);
        }
    }

    /**
     * Returns what cannot be told, or nothing if every step is one that the rules give.
     *
     * @param texts the DRL of each rule in force
     * @throws Rejection for what no release can have recorded
     */
    public Optional<String> doubt(Map<RuleRef, String> texts) {
        for (Step step : saved.proof()) {
            if (!step.isGiven() && !texts.containsKey(step.rule())) {
                throw new Rejection(step, "names a rule that is not at that place");
            }
        }
        Optional<String> answer = Differences.ofAnswers(saved, fresh);
        boolean otherPlan = saved.answer().has("moves")
                && Stream.of("length", "volume")
                        .anyMatch(measure -> saved.answer().has(measure)
                                && saved.answer()
                                        .get(measure)
                                        .equals(fresh.answer().get(measure)));
        boolean byTheMachine = fresh.problem().has("asOf") != saved.problem().has("asOf")
                || LOCAL_DATE.matcher(saved.answer().toString()).find();
        if (answer.isPresent()) {
            if (otherPlan || byTheMachine) {
                return Optional.of("an earlier release made it, and " + answer.get());
            }
            throw new Rejection(answer.get());
        }
        for (Step step : saved.proof()) {
            List<Step> alike = byOutline.getOrDefault(outlineOf(step), List.of()).stream()
                    .filter(other ->
                            Differences.alike(step.fact(), wholeFacts.get(other.id() - 1)) && restsAlike(step, other))
                    .toList();
            Optional<Step> same = alike.stream()
                    .filter(other -> saysAlike(step, other)
                            && step.checks().isEmpty()
                            && step.absent().equals(other.absent()))
                    .min(Comparator.comparing(counterparts::contains));
            if (same.isEmpty()) {
                requireExcuse(step, alike, texts.getOrDefault(step.rule(), ""));
                return Optional.of("an earlier release made it, and this one reaches the same answer without its "
                        + Rejection.name(step));
            }
            counterparts.add(same.get());
        }
        return Optional.empty();
    }

    /** A withdrawal had its rule's sentence, and an absence inside an {@code exists} or after a named consequence was told otherwise. */
    private static void requireExcuse(Step step, List<Step> alike, String drl) {
        if (!alike.isEmpty() && !step.type().equals("Deleted") && !drl.contains("exists") && !drl.contains("then[")) {
            Step other = alike.get(0);
            throw new Rejection(Differences.of(
                            Rejection.name(step),
                            step.toJson(),
                            new Step(
                                            step.id(),
                                            step.fact(),
                                            step.from(),
                                            other.absent(),
                                            step.rule(),
                                            saysAlike(step, other) ? step.text() : other.text())
                                    .toJson())
                    .orElse(Rejection.name(step) + " has checks that were not recorded"));
        }
    }

    private static List<?> outlineOf(Step step) {
        return Arrays.asList(
                step.rule(),
                step.fact().valueStream().filter(JsonNode::isTextual).collect(Collectors.toSet()));
    }

    private JsonNode whole(JsonNode value) {
        if (Pointers.isPointer(value)) {
            return wholeFacts.get(value.path(Pointers.STEP).asInt() - 1);
        }
        if (value.isArray()) {
            return Json.array().addAll(value.valueStream().map(this::whole).toList());
        }
        ObjectNode fields = Json.object();
        value.forEachEntry((name, field) -> fields.set(name, whole(field)));
        return value.isObject() ? fields : value;
    }

    private boolean restsAlike(Step step, Step other) {
        Set<Integer> then =
                step.from().stream().map(id -> counterparts.get(id - 1).id()).collect(Collectors.toSet());
        Set<Integer> now = other.from().stream()
                .map(id -> fresh.proof().get(id - 1))
                .flatMap(premise -> premise.type().equals("Total") && !then.contains(premise.id())
                        ? premise.from().stream()
                        : Stream.of(premise.id()))
                .collect(Collectors.toCollection(HashSet::new));
        other.fact().findValues(Pointers.STEP).stream()
                .map(JsonNode::asInt)
                .filter(held -> !then.contains(held))
                .forEach(now::remove);
        return then.equals(now);
    }

    private static boolean saysAlike(Step step, Step other) {
        String rule = step.isGiven() ? "" : "The rule \"" + ProofAudit.ruleOf(step) + "\" ";
        String deed = step.type().equals("Deleted")
                ? "deletes " + FactText.of(step.fact().path("fact"))
                : "concludes " + FactText.of(step.fact());
        return step.text().equals(other.text())
                || (other.text().startsWith(rule) && step.text().equals(rule + deed + ".") && !step.isGiven());
    }
}
