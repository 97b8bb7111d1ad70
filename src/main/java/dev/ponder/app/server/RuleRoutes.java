package dev.ponder.app.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.authoring.PackListing;
import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.fakes.FakesPack;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogTime;
import dev.ponder.internal.store.RuleHistory;
import dev.ponder.internal.store.RuleTexts;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The routes that read rules. None changes them: rules are code, and come from the operator alone. */
record RuleRoutes(Dispatcher dispatcher, LogReader log) {
    void addTo(Routes routes) {
        routes.get("/v1/rule-sets", dispatcher.route(call -> history(), List.of()));
        routes.get(
                "/v1/packs",
                Set.of(CallersFile.Role.DECIDE, CallersFile.Role.READ),
                dispatcher.route(this::packs, List.of()));
        routes.get(
                "/v1/packs/{pack}/schema",
                Set.of(CallersFile.Role.DECIDE, CallersFile.Role.READ),
                dispatcher.route(
                        call -> Reply.of(ProblemSchema.of(call.rules().catalog().pack(call.pack()))), List.of()));
        routes.get("/v1/rules/{hash}", dispatcher.route(this::text, List.of()));
    }

    private Reply history() {
        return Reply.of(Json.object()
                .set(
                        "ruleSets",
                        Json.array()
                                .addAll(RuleHistory.in(log).stream()
                                        .map(Report::toJson)
                                        .toList())));
    }

    private Reply packs(Call call) {
        LiveRules.State state = dispatcher.rules().live();
        ObjectNode json = Json.object();
        json.putArray("packs")
                .addAll(state.reasoner().catalog().packs().stream()
                        .map(pack -> listing(pack, state.reasoner().catalog()))
                        .toList());
        json.put("loaded", LogTime.FORMAT.format(state.loaded()));
        LiveRules.Refused refused = state.refused();
        json.putNull("refused");
        if (refused != null) {
            json.putObject("refused")
                    .put("time", LogTime.FORMAT.format(refused.time()))
                    .put("cause", refused.cause());
        }
        CallersFile.Caller caller = AccessControl.callerOf(call.context());
        json.putObject("caller").put("name", caller.name()).set("roles", Json.texts(caller.roleNames()));
        return Reply.of(json);
    }

    private static ObjectNode listing(LoadedPack pack, PackCatalog catalog) {
        ObjectNode json = ((ObjectNode) new PackListing(pack).toJson())
                .put("own", pack.pack().spec().own());
        if (pack.pack() instanceof FakesPack) {
            try {
                FakesPack.requireNoRulesLeftBehind(catalog.folders());
            } catch (BadInputException e) {
                json.put("leavesOut", e.getMessage());
            }
        }
        return json;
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
                        new HttpError(Kind.NOT_FOUND, "no rules, live or logged, have the hash " + Words.quote(hash)))
                .toJson());
    }
}
