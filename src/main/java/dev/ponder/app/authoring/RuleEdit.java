package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.RuleRef;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A rule that differs between two rule sets.
 *
 * @param rule where it stands now or, if it is removed, where it stood
 */
record RuleEdit(RuleRef rule, Kind kind) {
    enum Kind {
        ADDED,
        CHANGED,
        REMOVED
    }

    static List<RuleEdit> between(RuleSet before, RuleSet after) {
        Map<String, Rule> gone = new TreeMap<>();
        before.rules().forEach(rule -> gone.put(before.identityOf(rule), rule));
        List<RuleEdit> edits = new ArrayList<>();
        for (Rule rule : after.rules()) {
            Rule was = gone.remove(after.identityOf(rule));
            if (was == null || !was.text().equals(rule.text())) {
                edits.add(new RuleEdit(rule.ref(), was == null ? Kind.ADDED : Kind.CHANGED));
            }
        }
        gone.values().forEach(rule -> edits.add(new RuleEdit(rule.ref(), Kind.REMOVED)));
        return edits;
    }

    String describe() {
        return rule.name() + "  " + rule.place() + " (" + Words.label(kind) + ")";
    }

    JsonNode toJson() {
        return ((ObjectNode) rule.toJson()).put("edit", Words.label(kind));
    }
}
