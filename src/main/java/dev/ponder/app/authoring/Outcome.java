package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.internal.json.Json;
import dev.ponder.trace.TraceEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What came of a problem: a decision, or an error. */
sealed interface Outcome {
    record Answered(Decision decision) implements Outcome {}

    record Failed(PonderException error) implements Outcome {}

    static Outcome of(Reasoner reasoner, String pack, JsonNode problem) {
        try {
            return new Answered(reasoner.decide(pack, problem));
        } catch (PonderException e) {
            return new Failed(e);
        }
    }

    /** Returns a reasoner that adds the name of each rule that fires to a set. */
    static Reasoner noting(Set<String> fired, Reasoner reasoner) {
        return reasoner.withTrace(event -> {
            if (event instanceof TraceEvent.Fired firing) {
                fired.add(firing.rule().name());
            }
        });
    }

    /** Decides a problem only to see which rules fire. */
    static Set<String> fired(Reasoner reasoner, String pack, JsonNode problem) {
        Set<String> fired = new HashSet<>();
        Outcome unused = of(noting(fired, reasoner), pack, problem);
        return fired;
    }

    /** Returns whether the rules threw, looped or reached no verdict. A new answer may be meant, but that is not. */
    default boolean brokeDown() {
        return this instanceof Failed failed && !(failed.error() instanceof BadInputException);
    }

    /** Answers that differ only in their wording, or in the names of their moves' rules, are the same. */
    default boolean isSameAs(Outcome other) {
        return substance().equals(other.substance());
    }

    private JsonNode substance() {
        // Through text, so that a number is the same kind of node whether it was just made or was read back.
        ObjectNode answer = (ObjectNode) SavedDecisions.parse(toJson().toString());
        answer.path("moves").forEach(move -> ((ObjectNode) move).remove(List.of("rule", "text")));
        return answer.without("reason");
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
