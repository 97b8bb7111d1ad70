package dev.ponder.app.server;

import dev.ponder.app.audit.Receipts;
import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.internal.io.Resources;
import dev.ponder.internal.store.LogWriter;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;

/** The routes about the service itself. They need no place in a lane, so they answer under any load. */
record StatusRoutes(
        RequestAdmission admission,
        LogWriter writer,
        ServiceMetrics metrics,
        @Nullable Receipts receipts) {
    private static final Reply READY = Reply.json(200, "{\"status\":\"ready\"}");

    void addTo(Routes routes) {
        routes.getOpenly("/health", this::health);
        routes.get(
                "/metrics",
                context -> new Reply(200, "text/plain; version=0.0.4; charset=utf-8", metrics.scrape()).send(context));
        routes.getOpenly(
                "/.well-known/jwks.json",
                Reply.json(200, receipts == null ? "{\"keys\":[]}" : receipts.publicKeys())::send);
        routes.getOpenly("/openapi.json", new Reply(200, Reply.JSON, Resources.text(getClass(), "openapi.json"))::send);
    }

    private void health(Context context) {
        admission.requireReady();
        if (writer.trouble().isPresent()) {
            throw new HttpError(
                    Kind.LOG_UNAVAILABLE, "the decision log cannot be written; the service's own log says why");
        }
        READY.send(context);
    }
}
