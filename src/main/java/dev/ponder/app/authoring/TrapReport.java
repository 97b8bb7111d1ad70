package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;

/** What {@code rules check} says of sound rules, and then each trap that they keep because they keep Drools' meaning. */
public record TrapReport(Report sound, List<Mistake> traps) implements Report {
    public static Report after(Report sound, List<Mistake> traps) {
        return traps.isEmpty() ? sound : new TrapReport(sound, traps);
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>(sound.lines());
        lines.add("They run as in Drools, with " + Words.count(traps.size(), "trap")
                + " that semantics: ponder would mend or refuse:");
        traps.forEach(trap -> lines.add("  " + trap.message()));
        return lines;
    }

    @Override
    public JsonNode toJson() {
        return ((ObjectNode) sound.toJson()).set("traps", Json.mapper().valueToTree(traps));
    }
}
