package dev.ponder.server;

import dev.ponder.coins.CoinPack;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.CoinQuestion;
import dev.ponder.coins.Fake;
import dev.ponder.decision.Decision;
import dev.ponder.explain.SearchMap;
import dev.ponder.json.ProblemText;
import dev.ponder.limits.Limits;
import dev.ponder.notation.TypedProblem;
import dev.ponder.server.Desk.Call;
import dev.ponder.text.Lines;
import java.util.List;

/** The routes that work on a problem and keep nothing. */
record TrialRoutes(Desk desk) {
    private static final long MOST_MAPPED_STATES = 2000;

    void addTo(Routes routes) {
        routes.post(
                "/v1/packs/{pack}/previews",
                desk.route(TrialRoutes::preview, QueryString.LIMITS, "format", "why", "why-not"));
        routes.post("/v1/packs/{pack}/layers", desk.route(TrialRoutes::layers, QueryString.LIMITS));
        routes.post("/v1/weighings", desk.route(TrialRoutes::weighings, List.of()));
    }

    private static Reply preview(Call call) {
        Rendering rendering = Rendering.of(call.query(), "json");
        String pack = call.pack();
        ProblemText problem = RequestBody.problem(call.context(), call.ticket());
        return call.ticket().work(() -> {
            Decision decision = call.ponderFor(pack).decide(pack, problem);
            call.metrics().previewed(pack, decision.status());
            return rendering.preview(decision, call);
        });
    }

    private static Reply layers(Call call) {
        String pack = call.pack();
        ProblemText problem = RequestBody.problem(call.context(), call.ticket());
        Limits small = call.limits()
                .withMaxStates(Math.min(MOST_MAPPED_STATES, call.limits().maxStates()));
        SearchMap map = new SearchMap();
        return call.ticket()
                .work(() -> Reply.of(map.toJson(
                        call.ponderFor(pack).withLimits(small).withTrace(map).decide(pack, problem))));
    }

    private static Reply weighings(Call call) {
        Lines typed = RequestBody.lines(call.context(), call.ticket());
        return call.ticket().work(() -> {
            CoinProblem problem = TypedProblem.read(typed, null, Fake.EITHER).problem();
            return Reply.of(new CoinPack()
                    .writeProblem(new CoinQuestion(problem, false))
                    .retain("coins", "weighings"));
        });
    }
}
