package dev.ponder.internal.packs.own;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Checks a decision of a pack that is only DRL. Its steps mean nothing to the checker, so the most that it can be is
 * traced: its givens are the problem's, and its answer is what its proof leads to.
 */
record OwnPackCheck(ProofAudit audit, Step verdict) {
    void run() {
        audit.doubtCustom("the pack " + Words.quote(audit.decision().pack()) + " is the user's own");
        audit.checkGivensAndTypes(List.of(), Set.of());
        switch (verdict.type()) {
            case "Concluded" -> requireAnswer(conclusion());
            case "Solved" -> requireAnswer(plan());
            case "Exhausted", "Refuted" ->
                requireAnswer(Json.object().put("status", "impossible").put("reason", verdict.text()));
            default -> {
                // A verdict of another kind is one more thing that the checker does not know.
            }
        }
    }

    private void requireAnswer(ObjectNode proved) {
        proved.forEachEntry(audit::requireAnswer);
        audit.decision()
                .answer()
                .fieldNames()
                .forEachRemaining(field -> audit.requireAnswer(field, proved.path(field)));
    }

    private ObjectNode conclusion() {
        Set<JsonNode> cited = new HashSet<>();
        audit.premises(verdict).forEach(premise -> cited.add(premise.fact()));
        JsonNode facts = verdict.fact().path("facts");
        for (JsonNode fact : facts) {
            if (!cited.remove(fact)) {
                throw new Rejection(verdict, "has " + FactText.of(fact) + ", which none of its premises is");
            }
        }
        Set<JsonNode> answered = new HashSet<>(facts.valueStream().toList());
        for (Step premise : audit.premises(verdict)) {
            // Beside its facts, the verdict cites only the givens, and deletions of what would have been in it.
            if (!premise.isGiven() && !premise.type().equals("Deleted") && !answered.contains(premise.fact())) {
                throw new Rejection(verdict, "cites " + FactText.of(premise.fact()) + ", but leaves it out");
            }
        }
        return Json.object().put("status", "concluded").set("facts", facts);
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
