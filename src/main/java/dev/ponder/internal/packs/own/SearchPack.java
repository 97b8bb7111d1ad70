package dev.ponder.internal.packs.own;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.ProblemRunner;
import dev.ponder.internal.search.Search;
import dev.ponder.internal.search.StateCode;
import dev.ponder.search.Move;
import dev.ponder.search.Solved;
import java.util.List;
import java.util.Objects;

/** A search pack that is only DRL: its rules draw the start from the problem's facts. */
public final class SearchPack extends OwnPack {
    /** A search has its visited set to tell states apart. */
    public SearchPack(String name, PackFile settings) {
        super(new PackSpec(
                name, List.of(name, PackSpec.SEARCH), PackSpec.Sameness.IDENTITY, Search.VOCABULARY, settings, true));
    }

    @Override
    public List<String> statuses() {
        return List.of("solved", "impossible");
    }

    @Override
    public Derivation reason(List<JsonNode> facts, ProblemRunner runner) {
        return runner.run(run -> Search.prepare(run, Move::cost, StateCode.NONE));
    }

    @Override
    public ObjectNode answer(List<JsonNode> facts, Derivation verdict, RuleSet rules) {
        if (!(verdict.fact() instanceof Solved)) {
            return Json.object().put("status", "impossible").put("reason", verdict.sentence());
        }
        List<Derivation> plan = Search.planBehind(verdict);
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
