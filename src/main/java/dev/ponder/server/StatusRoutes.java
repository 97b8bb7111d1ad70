package dev.ponder.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.log.LogWriter;
import dev.ponder.server.Refusal.Kind;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The routes about the service itself. They need no token and no place in a lane, so they answer under any load. */
record StatusRoutes(Admission admission, LogWriter writer, ServiceMetrics metrics) {
    private static final Reply READY = Reply.json(200, "{\"status\":\"ready\"}");

    void addTo(RoutesConfig routes) {
        routes.get("/health", this::health);
        // Javalin would answer a HEAD with 200, whatever the health.
        routes.head("/health", this::health);
        routes.get(
                "/metrics",
                context -> new Reply(200, "text/plain; version=0.0.4; charset=utf-8", metrics.scrape()).send(context));
        routes.get("/openapi.json", new Reply(200, Reply.JSON, resource("openapi.json"))::send);
    }

    private void health(Context context) {
        admission.requireReady();
        if (writer.trouble().isPresent()) {
            throw new Refusal(
                    Kind.LOG_UNAVAILABLE, "the decision log cannot be written; the service's own log says why");
        }
        READY.send(context);
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(StatusRoutes.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
