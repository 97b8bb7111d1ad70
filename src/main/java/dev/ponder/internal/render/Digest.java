package dev.ponder.internal.render;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.explain.Explanation;
import dev.ponder.explain.WhyNot;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An explanation as a page shows it: like steps together, and the middle of a long proof left out. */
public final class Digest {
    private static final int FIRST_GROUPS = 200;
    private static final int LAST_GROUPS = 50;
    private static final int MOST_SENTENCES = 50;
    private static final int LONGEST_SENTENCE = 600;

    private Digest() {}

    public static ObjectNode of(Explanation explanation) {
        Decision decision = explanation.decision();
        ObjectNode json = Json.object().put("pack", decision.pack());
        json.set("rules", decision.rules().toJson());
        json.set("problem", decision.problem());
        json.set("answer", decision.answer());
        json.set("lead", Json.texts(explanation.lead()));
        WhyNot whyNot = explanation.whyNot();
        if (whyNot != null) {
            json.setAll(WhyNotJson.of(whyNot));
        } else if (decision.answer().has("facts")) {
            json.set("statedBy", statedBy(decision));
        }
        JsonNode search = decision.verdict().fact().path("search");
        if (search.path("layers").isArray()) {
            json.set("layers", search.get("layers"));
        }
        Outline outline = new Outline(explanation);
        ArrayNode groups = json.put("steps", explanation.steps().size()).putArray("groups");
        int count = outline.groups.size();
        int omitted = 0;
        for (int i = 0; i < count; i++) {
            StepGroup group = outline.groups.get(i);
            if (i < FIRST_GROUPS || i >= count - LAST_GROUPS) {
                groups.add(toJson(group, outline, decision));
            } else {
                omitted += group.steps().size();
            }
        }
        return json.put("omitted", omitted);
    }

    /** Returns for each fact of the answer the last step that has that very fact, or null. */
    private static ArrayNode statedBy(Decision decision) {
        Map<JsonNode, Integer> steps = new HashMap<>();
        decision.proof().forEach(step -> steps.put(step.fact(), step.id()));
        ArrayNode ids = Json.array();
        decision.answer().path("facts").forEach(fact -> ids.add(steps.get(fact)));
        return ids;
    }

    private static ObjectNode toJson(StepGroup group, Outline outline, Decision decision) {
        RuleRef rule = group.first().rule();
        ObjectNode json = Json.object()
                .put("id", group.first().id())
                .put("count", group.steps().size())
                .put("text", Words.shorten(group.sentence(), LONGEST_SENTENCE))
                .put("fact", Words.shorten(FactText.of(group.first().fact()), LONGEST_SENTENCE));
        json.set("rule", rule == null ? null : rule.toJson());
        json.set(
                "from",
                Json.integers(outline.premises(group).stream()
                        .map(premise -> premise.first().id())
                        .toList()));
        json.set(
                "checks",
                sentences(group.steps().stream()
                        .flatMap(step -> step.checks().stream()
                                .map(check -> group.steps().size() > 1 ? "step " + step.id() + ": " + check : check))
                        .toList()));
        json.set("absent", sentences(group.first().absent()));
        return json.set("notes", sentences(StepNotes.onSearch(group.first(), decision)));
    }

    private static ArrayNode sentences(List<String> all) {
        ArrayNode shown = Json.texts(all.stream()
                .limit(MOST_SENTENCES)
                .map(sentence -> Words.shorten(sentence, LONGEST_SENTENCE))
                .toList());
        return all.size() > MOST_SENTENCES
                ? shown.add("And " + Words.number(all.size() - MOST_SENTENCES) + " more.")
                : shown;
    }
}
