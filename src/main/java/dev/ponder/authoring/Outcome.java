package dev.ponder.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.json.Json;
import dev.ponder.trace.TraceEvent;
import java.util.Set;

/** What came of a problem: a decision, or an error. */
sealed interface Outcome {
    record Answered(Decision decision) implements Outcome {}

    record Failed(PonderException error) implements Outcome {}

    static Outcome of(Ponder ponder, String pack, JsonNode problem) {
        try {
            return new Answered(ponder.decide(pack, problem));
        } catch (PonderException e) {
            return new Failed(e);
        }
    }

    /** Returns a reasoner that adds the name of each rule that fires to a set. */
    static Ponder noting(Set<String> fired, Ponder ponder) {
        return ponder.withTrace(event -> {
            if (event instanceof TraceEvent.Fired firing) {
                fired.add(firing.rule().name());
            }
        });
    }

    /** Returns the answer or the error in a sentence. */
    default String headline() {
        return this instanceof Answered answered
                ? String.join(" ", Explanation.of(answered.decision()).lead())
                : "Error: " + ((Failed) this).error().getMessage();
    }

    /** Returns the answer, or the error as {@code decide} prints it. */
    default JsonNode toJson() {
        return this instanceof Answered answered ? answered.decision().answer() : Json.error(((Failed) this).error());
    }
}
