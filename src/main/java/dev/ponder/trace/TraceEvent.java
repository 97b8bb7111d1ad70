package dev.ponder.trace;

import static dev.ponder.internal.text.Words.printable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.RuleRef;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.List;

/** One entry of a trace. Facts are shown as they were at that moment. */
public sealed interface TraceEvent {
    /** Returns the event as one line of JSON, whose {@code event} field says what kind it is. */
    String toJson();

    /** Returns the event for a person to read, on one or more lines. */
    String toText();

    /** The rules start on a fresh session. Narrowing a contradiction takes several runs. */
    record RunBegan(String purpose) implements TraceEvent {
        @Override
        public String toJson() {
            return Json.object().put("event", "run").put("purpose", purpose).toString();
        }

        @Override
        public String toText() {
            return "== " + printable(purpose);
        }
    }

    /** A search turns to the states that are this many moves from the start. */
    record LayerBegan(int depth, int states) implements TraceEvent {
        @Override
        public String toJson() {
            return Json.object()
                    .put("event", "layer")
                    .put("depth", depth)
                    .put("states", states)
                    .toString();
        }

        @Override
        public String toText() {
            return "-- layer " + depth + ": " + Words.count(states, "state");
        }
    }

    /** Drools withdrew a fact from {@code insertLogical}, because nothing supports it any more. */
    record Withdrawn(JsonNode fact) implements TraceEvent {
        @Override
        public String toJson() {
            return Json.object().put("event", "withdrawn").set("fact", fact).toString();
        }

        @Override
        public String toText() {
            return "-- withdrawn: " + printable(FactText.of(fact));
        }
    }

    /**
     * A rule fired.
     *
     * @param number its position among the problem's firings, from 1
     * @param matched the facts before the consequence ran
     * @param absent the patterns that nothing matched
     * @param effects what the consequence did, in order
     */
    record Fired(long number, RuleRef rule, List<JsonNode> matched, List<String> absent, List<Effect> effects)
            implements TraceEvent {
        @Override
        public String toJson() {
            ObjectNode json = Json.object().put("event", "firing").put("number", number);
            json.set("rule", rule.toJson());
            json.putArray("matched").addAll(matched);
            if (!absent.isEmpty()) {
                json.set("absent", Json.texts(absent));
            }
            effects.forEach(
                    effect -> json.withArrayProperty(Words.label(effect.kind())).add(effect.fact()));
            return json.toString();
        }

        @Override
        public String toText() {
            StringBuilder text = new StringBuilder(printable(number + ". " + rule.name() + "  " + rule.place()));
            matched.forEach(fact -> addLine(text, "matched", FactText.of(fact)));
            absent.forEach(pattern -> addLine(text, "absent", pattern));
            effects.forEach(effect -> addLine(text, Words.label(effect.kind()), FactText.of(effect.fact())));
            return text.toString();
        }

        private static void addLine(StringBuilder text, String label, String what) {
            text.append("\n    ")
                    .append(label)
                    .append(" ".repeat(10 - label.length()))
                    .append(printable(what));
        }
    }

    /** Something that a consequence did to a fact. */
    record Effect(Kind kind, JsonNode fact) {
        public enum Kind {
            INSERTED,
            MODIFIED,
            DELETED,
            /** A move that leads to a state already visited, and so goes no further. */
            DEAD_END
        }
    }
}
