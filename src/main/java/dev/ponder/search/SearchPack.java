package dev.ponder.search;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.engine.DeclaredPack;
import dev.ponder.engine.Derivation;
import dev.ponder.engine.Inquiry;
import dev.ponder.json.Json;
import dev.ponder.rules.CompiledRules.Sameness;
import java.util.List;
import java.util.Objects;

/** Internal. A search pack that is only DRL: its rules draw the start from the problem's facts. */
public final class SearchPack extends DeclaredPack {
    /** The rules folder that every search shares. */
    public static final String FOLDER = "search";

    /** The facts that every search's rules match and insert. */
    public static final List<Class<?>> VOCABULARY = List.of(
            Start.class,
            Move.class,
            Ban.class,
            Goal.class,
            LeastCost.class,
            Solved.class,
            Exhausted.class,
            Refuted.class);

    public SearchPack(String name) {
        super(name, FOLDER);
    }

    /** A search has its visited set to tell states apart. */
    @Override
    public Sameness sameness() {
        return Sameness.IDENTITY;
    }

    @Override
    public List<Class<?>> vocabulary() {
        return VOCABULARY;
    }

    @Override
    public Derivation reason(List<JsonNode> facts, Inquiry inquiry) {
        return inquiry.run(run -> Frontier.attachTo(run, Move::cost, StateCode.NONE));
    }

    @Override
    public ObjectNode answer(List<JsonNode> facts, Derivation verdict) {
        if (!(verdict.fact() instanceof Solved)) {
            return Json.object().put("status", "impossible").put("reason", verdict.sentence());
        }
        List<Derivation> plan = Plan.behind(verdict);
        ObjectNode answer = Json.object().put("status", "solved").put("length", plan.size());
        ArrayNode moves = answer.putArray("moves");
        for (Derivation move : plan) {
            JsonNode after = move.json().path("after");
            moves.addObject()
                    .put("rule", Objects.requireNonNull(move.rule()).name())
                    .put("text", move.sentence())
                    .set("state", after instanceof ObjectNode state ? state.without("type") : after);
        }
        return answer;
    }
}
