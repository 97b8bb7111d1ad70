package dev.ponder.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A successful reply. */
record Reply(int status, String mediaType, String body) {
    static final String JSON = "application/json";

    private static final Logger LOG = LoggerFactory.getLogger(Reply.class);

    static Reply of(JsonNode json) {
        return json(200, json.toString());
    }

    static Reply json(int status, String line) {
        return new Reply(status, JSON, line + "\n");
    }

    /** Sends it now, so that a request keeps its place, and counts as under way, for as long as its reply takes up memory. */
    void send(Context context) {
        byte[] bytes = body.getBytes(UTF_8);
        context.status(status).contentType(mediaType).res().setContentLength(bytes.length);
        try {
            BodyTransfer.send(context, bytes);
        } catch (IOException e) {
            LOG.debug("A client left, or was too slow for its reply: {}", e.toString());
        }
    }
}
