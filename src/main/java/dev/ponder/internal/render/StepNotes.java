package dev.ponder.internal.render;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;

/** What a step records beyond its sentence. */
final class StepNotes {
    private StepNotes() {}

    static List<String> under(Step step, Decision decision) {
        List<String> notes = new ArrayList<>();
        StepGroup.absencesToTell(step, decision)
                .forEach(absent -> notes.add("This rests on an absence: there was no " + absent + "."));
        notes.addAll(onSearch(step, decision));
        return notes;
    }

    static List<String> onSearch(Step step, Decision decision) {
        List<String> notes = new ArrayList<>();
        JsonNode layers = step.fact().path("search").path("layers");
        if (layers.size() > 1) {
            boolean byCost =
                    decision.proof().stream().anyMatch(other -> other.type().equals("LeastCost"));
            notes.add((byCost ? "States at each cost, from the least: " : "States at 0, 1, ... moves from the start: ")
                    + Words.and(layers.valueStream().map(JsonNode::asText).toList()) + ".");
        }
        JsonNode fired = step.fact().path("search").path("fired");
        if (!fired.isEmpty() && !decision.rules().isShipped()) {
            // With custom rules, a ban may be the whole reason that a plan is long, or that there is none.
            notes.add("Rules that fired in the search: "
                    + Words.and(fired.propertyStream()
                            .map(rule -> '"' + rule.getKey() + "\" ("
                                    + Words.count(rule.getValue().asLong(), "time") + ")")
                            .toList())
                    + ".");
        }
        return notes;
    }
}
