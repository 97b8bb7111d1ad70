package dev.ponder.referee;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.internal.json.Json;
import dev.ponder.testing.Fixtures;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Alters one thing in a decision at a time. */
final class Forgeries {
    private Forgeries() {}

    /** Returns one for each kind of thing that a reader is shown, in a step that is picked at random. */
    static List<JsonNode> of(Decision decision, Random random) {
        List<Step> drawn =
                decision.proof().stream().filter(step -> !step.isGiven()).toList();
        Step step = drawn.get(random.nextInt(drawn.size()));
        String at = "/proof/" + (step.id() - 1);
        List<JsonNode> all = new ArrayList<>();
        all.add(with(decision, "/answer", "status", "agreed"));
        all.add(with(decision, at, "text", "It is Tuesday."));
        all.add(with(decision, at + "/rule", "name", "Another"));
        all.add(with(decision, at + "/rule", "line", 999));
        all.add(with(decision, at, "absent", List.of("Doubt()")));
        all.add(with(decision, at, "checks", List.of("all is well")));
        all.add(with(decision, "/proof/0", "text", "It is Tuesday."));
        all.add(with(decision, "/rules", "custom", List.of("p/other.drl")));
        step.fact()
                .propertyStream()
                .filter(field -> field.getValue().isInt())
                .limit(1)
                .forEach(field -> all.add(with(
                        decision, at + "/fact", field.getKey(), field.getValue().asInt() + 1)));
        if (!step.from().isEmpty()) {
            all.add(with(
                    decision, at, "from", step.from().subList(1, step.from().size())));
        }
        if (!decision.answer().path("facts").isEmpty()) {
            all.add(with(decision, "/answer", "facts", List.of()));
        }
        return all;
    }

    static JsonNode with(Decision decision, String object, String field, Object value) {
        JsonNode json = Fixtures.parse(decision.toJson());
        ((ObjectNode) json.at(object)).set(field, Json.mapper().valueToTree(value));
        return json;
    }
}
