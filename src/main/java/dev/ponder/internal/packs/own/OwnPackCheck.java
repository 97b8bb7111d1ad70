package dev.ponder.internal.packs.own;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.json.Pointers;
import dev.ponder.internal.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Checks a decision of a pack that is only DRL. Its steps mean nothing to the checker, so the most that it can be is
 * traced: its givens are the problem's, and its answer is what its proof leads to.
 */
record OwnPackCheck(ProofAudit audit, Step verdict) {
    void run() {
        audit.doubtCustom("the pack " + Words.quote(audit.decision().pack()) + " is the user's own");
        audit.checkGivensAndTypes(otherGivens(), Set.of());
        switch (verdict.type()) {
            case "Concluded", "Reported" -> requireAnswer(conclusion());
            case "Solved" -> requireAnswer(plan());
            case "Exhausted", "Refuted" ->
                requireAnswer(Json.object().put("status", "impossible").put("reason", verdict.text()));
            default -> {
                // A verdict of another kind is one more thing that the checker does not know.
            }
        }
    }

    private List<JsonNode> otherGivens() {
        List<JsonNode> givens = new ArrayList<>();
        JsonNode problem = audit.decision().problem();
        problem.path("globals")
                .forEachEntry((name, value) -> givens.add(
                        Json.object().put("type", "Global").put("name", name).set("value", value)));
        givens.add(Json.object().put("type", "AsOf").set("time", problem.path("asOf")));
        return givens;
    }

    private void requireAnswer(ObjectNode proved) {
        proved.forEachEntry(audit::requireAnswer);
        audit.decision()
                .answer()
                .fieldNames()
                .forEachRemaining(field -> audit.requireAnswer(field, proved.path(field)));
    }

    private ObjectNode conclusion() {
        Map<JsonNode, Deque<Step>> cited = new HashMap<>();
        audit.premises(verdict).stream()
                .filter(premise -> !premise.isGiven())
                .forEach(premise -> cited.computeIfAbsent(outlineOf(premise.fact()), any -> new ArrayDeque<>())
                        .add(premise));
        Set<JsonNode> given = audit.premises(verdict).stream()
                .filter(Step::isGiven)
                .map(Step::fact)
                .collect(Collectors.toSet());
        // A given's step has it as the problem wrote it, which need not be as its class then showed it.
        boolean rewritten =
                verdict.type().equals("Reported") || audit.decision().problem().findValue("@id") != null;
        long unchanged = rewritten
                ? audit.premises(verdict).stream().filter(Step::isGiven).count()
                : 0;
        for (JsonNode each : verdict.fact().path("facts")) {
            JsonNode fact =
                    each.isObject() ? each : Json.object().put("type", "Value").set("value", each);
            Deque<Step> alike = cited.getOrDefault(outlineOf(fact), new ArrayDeque<>());
            Optional<Step> premise = alike.stream()
                    .filter(step -> Pointers.fits(fact, step.fact()))
                    .findFirst();
            if (premise.isPresent()) {
                alike.remove(premise.get());
            } else if (!given.remove(fact) && unchanged-- <= 0) {
                throw new Rejection(verdict, "has " + FactText.of(fact) + ", which none of its premises is");
            }
        }
        Set<JsonNode> answered = verdict.fact()
                .path("facts")
                .valueStream()
                .map(OwnPackCheck::outlineOf)
                .collect(Collectors.toSet());
        // Beside its facts, the verdict cites only the givens, what went into globals, and deletions of what would have
        // been in it.
        cited.values().stream()
                .flatMap(Deque::stream)
                .filter(left ->
                        !List.of("Deleted", "Added", "Removed", "Global").contains(left.type())
                                && (verdict.type().equals("Reported") || !answered.contains(outlineOf(left.fact()))))
                .min(Comparator.comparingInt(Step::id))
                .ifPresent(left -> {
                    throw new Rejection(verdict, "cites " + FactText.of(left.fact()) + ", but leaves it out");
                });
        return Json.object()
                .put("status", "concluded")
                .setAll(((ObjectNode) verdict.fact().deepCopy()).<ObjectNode>without("type"));
    }

    /** Returns a fact without the fields that may hold other facts. */
    private static JsonNode outlineOf(JsonNode fact) {
        ObjectNode outline = Json.object();
        fact.forEachEntry((name, value) -> {
            if (value.isValueNode() && !value.asText().startsWith("(this ")) {
                outline.set(name, value);
            }
        });
        return outline;
    }

    private ObjectNode plan() {
        ArrayNode moves = Json.array();
        for (Step step : audit.plan()) {
            JsonNode after = step.fact().path("after").deepCopy();
            moves.add(Json.object()
                    .put("rule", ProofAudit.ruleOf(step))
                    .put("text", step.text())
                    .set("state", after instanceof ObjectNode state ? state.without("type") : after));
        }
        if (!verdict.fact().path("length").equals(Json.number(moves.size()))) {
            throw new Rejection(
                    verdict,
                    "says " + verdict.fact().path("length") + ", but its plan has "
                            + Words.count(moves.size(), "move"));
        }
        return Json.object().put("status", "solved").put("length", moves.size()).set("moves", moves);
    }
}
