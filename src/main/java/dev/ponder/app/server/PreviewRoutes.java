package dev.ponder.app.server;

import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.decision.Decision;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.search.SearchMap;
import dev.ponder.limits.Limits;

/** The routes that work on a problem and keep nothing. */
record PreviewRoutes(Dispatcher dispatcher) {
    private static final long MOST_MAPPED_STATES = 2000;

    void addTo(Routes routes) {
        routes.post(
                "/v1/packs/{pack}/previews",
                dispatcher.route(PreviewRoutes::preview, QueryString.LIMITS, "format", "why", "why-not"));
        routes.post("/v1/packs/{pack}/layers", dispatcher.route(PreviewRoutes::layers, QueryString.LIMITS));
    }

    private static Reply preview(Call call) {
        ExplanationRequest rendering = ExplanationRequest.of(call.query(), "json");
        String pack = call.pack();
        ProblemText problem = RequestBody.problem(call.context(), call.permit());
        return call.permit().work(() -> {
            Decision decision = call.reasonerFor(pack).decide(pack, problem);
            call.metrics().previewed(pack, decision.status());
            return rendering.preview(decision, call);
        });
    }

    private static Reply layers(Call call) {
        String pack = call.pack();
        ProblemText problem = RequestBody.problem(call.context(), call.permit());
        Limits small = call.limits()
                .withMaxStates(Math.min(MOST_MAPPED_STATES, call.limits().maxStates()));
        SearchMap map = new SearchMap();
        return call.permit()
                .work(() -> Reply.of(map.toJson(call.reasonerFor(pack)
                        .withLimits(small, call.rules().options().firingCap())
                        .withTrace(map)
                        .decide(pack, problem))));
    }
}
