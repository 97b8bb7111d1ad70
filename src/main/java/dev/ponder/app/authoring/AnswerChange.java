package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A problem that two rule sets answer differently, and the edits that are responsible. */
record AnswerChange(String place, JsonNode problem, Outcome before, Outcome after, List<RuleEdit> edits)
        implements Report {
    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(place + ": " + problem);
        lines.add("  before: " + tell(before, after));
        lines.add("  after:  " + tell(after, before));
        edits.forEach(edit -> lines.add("  rule:   " + edit.describe()));
        if (edits.isEmpty() && !(after instanceof Outcome.Failed)) {
            lines.add("  rule:   none that was edited fired, so the cause is a declaration, a function or an import");
        }
        lines.add("");
        return lines;
    }

    /** Where the headlines would not show the difference, the facts or the states that differ follow. */
    private static String tell(Outcome one, Outcome other) {
        JsonNode answer = one.toJson();
        if (answer.has("facts") && other.toJson().has("facts")) {
            Set<JsonNode> shared =
                    new HashSet<>(other.toJson().get("facts").valueStream().toList());
            List<String> own = answer.get("facts")
                    .valueStream()
                    .filter(fact -> !shared.contains(fact))
                    .map(FactText::of)
                    .toList();
            return Words.count(answer.get("facts").size(), "fact") + "."
                    + (own.isEmpty() ? "" : " Only here: " + Words.and(own) + ".");
        }
        if (!one.headline().equals(other.headline())) {
            return one.headline();
        }
        List<String> states = answer.path("moves")
                .valueStream()
                .map(move -> FactText.of(move.has("amounts") ? move.path("amounts") : move.path("state")))
                .toList();
        return one.headline() + " " + (states.isEmpty() ? FactText.of(answer) : "By way of " + Words.and(states) + ".");
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json = Json.object().put("place", place).set("problem", problem);
        json.set("before", before.toJson());
        json.set("after", after.toJson());
        json.putArray("rules").addAll(edits.stream().map(RuleEdit::toJson).toList());
        return json;
    }
}
