package dev.ponder.server;

import dev.ponder.log.LogWriter;
import dev.ponder.server.Refusal.Kind;
import io.javalin.http.Context;

/** The routes about the service itself. They need no place in a lane, so they answer under any load. */
record StatusRoutes(Admission admission, LogWriter writer, ServiceMetrics metrics) {
    private static final Reply READY = Reply.json(200, "{\"status\":\"ready\"}");

    void addTo(Routes routes) {
        routes.get("/health", this::health);
        routes.get(
                "/metrics",
                context -> new Reply(200, "text/plain; version=0.0.4; charset=utf-8", metrics.scrape()).send(context));
        routes.get(
                "/openapi.json",
                new Reply(200, Reply.JSON, Reply.resource("openapi.json").orElseThrow())::send);
    }

    private void health(Context context) {
        admission.requireReady();
        if (writer.trouble().isPresent()) {
            throw new Refusal(
                    Kind.LOG_UNAVAILABLE, "the decision log cannot be written; the service's own log says why");
        }
        READY.send(context);
    }
}
