package dev.ponder.internal.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.explain.WhyNot;
import dev.ponder.internal.json.Json;

/** The fields that a why not adds to an explanation's JSON. */
public final class WhyNotJson {
    private WhyNotJson() {}

    public static ObjectNode of(WhyNot whyNot) {
        ObjectNode json = Json.object();
        json.putArray("blocked")
                .addAll(whyNot.blocked().stream().map(WhyNotJson::of).toList());
        ArrayNode changes = json.putArray("wouldTake");
        whyNot.wouldTake()
                .forEach(each ->
                        changes.addObject().put("pointer", each.pointer()).set("value", each.value()));
        return json;
    }

    private static ObjectNode of(WhyNot.Blocked blocked) {
        ObjectNode json = Json.object()
                .<ObjectNode>set("rule", blocked.rule().toJson())
                .put("test", blocked.test())
                .set("values", blocked.values());
        return blocked.cell() == null ? json : json.put("cell", blocked.cell());
    }
}
