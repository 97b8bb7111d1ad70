package dev.ponder.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.json.Field;
import dev.ponder.json.Json;
import java.util.List;

/** Internal. A pack that is only DRL. Its problem is a list of facts of declared types, and its answer is plain JSON. */
public abstract class DeclaredPack implements Pack<List<JsonNode>, ObjectNode> {
    private final String name;
    private final String shared;

    /** The shared folder has the shipped rules that draw its verdict. */
    protected DeclaredPack(String name, String shared) {
        this.name = name;
        this.shared = shared;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<String> folders() {
        return List.of(name, shared);
    }

    @Override
    public final List<JsonNode> readProblem(Field json) {
        return json.only("facts").get("facts").items().stream()
                .map(Field::object)
                .toList();
    }

    @Override
    public final List<JsonNode> factsOf(List<JsonNode> problem) {
        return problem;
    }

    @Override
    public final ObjectNode writeProblem(List<JsonNode> problem) {
        return Json.object().set("facts", Json.array());
    }

    @Override
    public final ObjectNode writeAnswer(List<JsonNode> problem, ObjectNode answer) {
        return answer;
    }
}
