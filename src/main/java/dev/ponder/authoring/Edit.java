package dev.ponder.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.RuleRef;
import dev.ponder.rules.RuleDefinition;
import dev.ponder.rules.RuleSet;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A rule that differs between two rule sets.
 *
 * @param rule where it stands now or, if it is removed, where it stood
 */
record Edit(RuleRef rule, Kind kind) {
    enum Kind {
        ADDED,
        CHANGED,
        REMOVED
    }

    static List<Edit> between(RuleSet before, RuleSet after) {
        Map<String, RuleDefinition> gone = new TreeMap<>();
        before.rules().forEach(rule -> gone.put(rule.name(), rule));
        List<Edit> edits = new ArrayList<>();
        for (RuleDefinition rule : after.rules()) {
            RuleDefinition was = gone.remove(rule.name());
            if (was == null || !was.text().equals(rule.text())) {
                edits.add(new Edit(rule.ref(), was == null ? Kind.ADDED : Kind.CHANGED));
            }
        }
        gone.values().forEach(rule -> edits.add(new Edit(rule.ref(), Kind.REMOVED)));
        return edits;
    }

    String describe() {
        return rule.name() + "  " + rule.place() + " (" + Words.label(kind) + ")";
    }

    JsonNode toJson() {
        return ((ObjectNode) rule.toJson()).put("edit", Words.label(kind));
    }
}
