package dev.ponder.app.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;

/** An error reply, as RFC 9457 problem details. */
final class HttpError extends RuntimeException {
    private static final long serialVersionUID = 1;

    static final String MEDIA_TYPE = "application/problem+json";

    /** A reply's {@code code} is the label of one of these. */
    enum Kind {
        BAD_INPUT(400, "Bad Request"),
        UNAUTHORIZED(401, "Unauthorized"),
        FORBIDDEN(403, "Forbidden"),
        NOT_FOUND(404, "Not Found"),
        METHOD_NOT_ALLOWED(405, "Method Not Allowed"),
        TOO_SLOW(408, "Request Timeout"),
        KEY_REUSED(409, "Conflict"),
        ERASED(410, "Gone"),
        TOO_LARGE(413, "Content Too Large"),
        UNSUPPORTED_ENCODING(415, "Unsupported Media Type"),
        LIMIT(422, "Unprocessable Content"),
        RULE_FAILURE(500, "Internal Server Error"),
        RECORD_DAMAGED(500, "Internal Server Error"),
        INTERNAL(500, "Internal Server Error"),
        OVERLOADED(503, "Service Unavailable"),
        LOG_UNAVAILABLE(503, "Service Unavailable"),
        WORKERS_LOST(503, "Service Unavailable"),
        STOPPING(503, "Service Unavailable");

        final int status;
        final String title;

        Kind(int status, String title) {
            this.status = status;
            this.title = title;
        }
    }

    final Kind kind;
    private final String pointer;

    HttpError(Kind kind, String detail) {
        this(kind, detail, "");
    }

    /** It has no stack trace, because under overload there are thousands a second. */
    private HttpError(Kind kind, String detail, String pointer) {
        super(detail, null, false, false);
        this.kind = kind;
        this.pointer = pointer;
    }

    static HttpError of(PonderException e) {
        String detail = e instanceof RuleFailureException failure
                ? failure.withoutValues()
                : e instanceof LimitException limit
                        ? limit.describe(LimitException.Limit::setting)
                        : String.valueOf(e.getMessage());
        if (e instanceof BadInputException bad) {
            return new HttpError(Kind.BAD_INPUT, detail, bad.pointer());
        }
        return new HttpError(e instanceof LimitException ? Kind.LIMIT : Kind.RULE_FAILURE, detail);
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object()
                .put("type", "about:blank")
                .put("title", kind.title)
                .put("status", kind.status)
                .put("code", Words.label(kind))
                .put("detail", getMessage());
        return pointer.isEmpty() ? json : json.put("pointer", pointer);
    }
}
