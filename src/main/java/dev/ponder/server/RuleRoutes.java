package dev.ponder.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.LoadedPack;
import dev.ponder.authoring.Listing;
import dev.ponder.json.Json;
import dev.ponder.log.DecisionLog;
import dev.ponder.log.LogFilter;
import dev.ponder.log.RuleTexts;
import dev.ponder.server.Desk.Call;
import dev.ponder.server.Refusal.Kind;
import dev.ponder.text.Words;
import java.util.List;
import java.util.Optional;

/** The routes that read rules. None changes them: rules are code, and come from the operator alone. */
record RuleRoutes(Desk desk, DecisionLog log) {
    void addTo(Routes routes) {
        routes.get("/v1/packs", desk.route(call -> packs(), List.of()));
        routes.get("/v1/rules/{hash}", desk.route(this::text, List.of()));
    }

    private Reply packs() {
        LiveRules.State state = desk.rules().live();
        ObjectNode json = Json.object();
        json.putArray("packs")
                .addAll(state.ponder().catalog().packs().stream()
                        .map(pack -> new Listing(pack).toJson())
                        .toList());
        json.put("loaded", LogFilter.TIME.format(state.loaded()));
        LiveRules.Refused refused = state.refused();
        return Reply.of(json.set(
                "refused",
                refused == null
                        ? null
                        : Json.object()
                                .put("time", LogFilter.TIME.format(refused.time()))
                                .put("cause", refused.cause())));
    }

    private Reply text(Call call) {
        String hash = call.context().pathParam("hash");
        return Reply.of(call.rules().catalog().packs().stream()
                .map(LoadedPack::source)
                .filter(live -> live.ref().hash().equals(hash))
                .map(live -> new RuleTexts(hash, live.files()))
                .findFirst()
                .or(() -> hash.matches("sha256:\\p{XDigit}{64}") ? log.rules(hash) : Optional.empty())
                .orElseThrow(() ->
                        new Refusal(Kind.NOT_FOUND, "no rules, live or logged, have the hash " + Words.quote(hash)))
                .toJson());
    }
}
