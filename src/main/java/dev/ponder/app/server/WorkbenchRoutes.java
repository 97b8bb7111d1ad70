package dev.ponder.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.internal.io.Resources;
import dev.ponder.internal.text.Words;
import io.javalin.http.Context;
import java.util.Map;

/** Serves the workbench's files from the jar. They hold no data, so they need no token. */
record WorkbenchRoutes(boolean needsToken) {
    /** Nothing but our own files, and no way for text to become markup. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";

    private static final Map<String, String> MEDIA_TYPES =
            Map.of("js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    void addTo(Routes routes) {
        // Told in advance, the page can ask for the token without first being refused.
        String page =
                Resources.text(getClass(), "workbench/index.html").replace("NEEDS_TOKEN", String.valueOf(needsToken));
        routes.getOpenly("/", context -> send("text/html", page, context));
        routes.getOpenly("/workbench/{file}", WorkbenchRoutes::file);
    }

    private static void file(Context context) {
        String name = context.pathParam("file");
        String mediaType = MEDIA_TYPES.get(name.replaceFirst("^[a-z-]+\\.", ""));
        byte[] text = mediaType == null
                ? null
                : Resources.bytes(WorkbenchRoutes.class, "workbench/" + name).orElse(null);
        if (mediaType == null || text == null) {
            throw new HttpError(Kind.NOT_FOUND, "the workbench has no file " + Words.quote(name));
        }
        send(mediaType, new String(text, UTF_8), context);
    }

    private static void send(String mediaType, String text, Context context) {
        context.header("Content-Security-Policy", POLICY).header("Referrer-Policy", "no-referrer");
        new Reply(200, mediaType + "; charset=utf-8", text).send(context);
    }
}
