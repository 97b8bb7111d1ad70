package dev.ponder.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.error.PonderException;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogException;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes every failure into problem details, whether it is ours, Javalin's or Jetty's. */
final class ErrorReplies {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorReplies.class);
    private static final String RETRY_SECONDS = "1";

    private final ServiceMetrics metrics;
    private final AtomicReference<String> lastLogFailure = new AtomicReference<>("");

    ErrorReplies(ServiceMetrics metrics) {
        this.metrics = metrics;
    }

    void addTo(JavalinConfig config) {
        config.http.prefer405over404 = true;
        config.routes.exception(HttpResponseException.class, (e, context) -> send(noRoute(e, context), context));
        config.routes.exception(Exception.class, (e, context) -> send(refusalFor(e, context), context));
        config.router.handlerWrapper(endpoint -> FullHeap.guard(endpoint.handler));
        config.jetty.modifyServer(server -> server.setErrorHandler(this::beforeAnyRoute));
    }

    private static HttpError noRoute(HttpResponseException e, Context context) {
        String route = context.method() + " " + Words.shorten(context.path());
        if (e.getStatus() != Kind.METHOD_NOT_ALLOWED.status) {
            return new HttpError(
                    Kind.NOT_FOUND, "there is no route " + route + "; expected one that /openapi.json lists");
        }
        String allowed = String.join(", ", e.getDetails().values());
        context.header("Allow", allowed);
        return new HttpError(Kind.METHOD_NOT_ALLOWED, "there is no route " + route + "; expected " + allowed);
    }

    private HttpError refusalFor(Exception failure, Context context) {
        if (failure instanceof HttpError refusal) {
            return refusal;
        }
        if (failure instanceof PonderException known) {
            HttpError refusal = HttpError.of(known);
            if (refusal.kind == Kind.RULE_FAILURE) {
                LOG.warn("{}", Words.printable(context.path() + ": " + refusal.getMessage()));
            }
            return refusal;
        }
        // Where the log is, and what the database said, is for the operator alone.
        if (failure instanceof LogException) {
            String cause = Words.printable(String.valueOf(failure.getMessage()));
            if (!cause.equals(lastLogFailure.getAndSet(cause))) {
                LOG.warn("Answering 503: {}", cause);
            }
            return new HttpError(
                    Kind.LOG_UNAVAILABLE,
                    "the decision log is unavailable; try again with the same Idempotency-Key, if any");
        }
        LOG.error("Internal error in {}", Words.printable(context.path()), withoutMessages(failure));
        return new HttpError(Kind.INTERNAL, "internal error; the service's own log says where");
    }

    /** Returns a copy with only the types and the frames, since a message may have a request's data in it. */
    private static Throwable withoutMessages(Throwable failure) {
        Throwable cause = failure.getCause();
        Throwable copy = new Throwable(failure.getClass().getName(), cause == null ? null : withoutMessages(cause));
        copy.setStackTrace(failure.getStackTrace());
        return copy;
    }

    private void send(HttpError refusal, Context context) {
        metrics.refused(refusal.kind);
        if (context.res().isCommitted()) {
            return;
        }
        if (refusal.kind.status == Kind.OVERLOADED.status) {
            context.header("Retry-After", RETRY_SECONDS);
        }
        context.status(refusal.kind.status)
                .contentType(HttpError.MEDIA_TYPE)
                .result((refusal.toJson() + "\n").getBytes(UTF_8));
    }

    /** Jetty itself refuses a request that is not HTTP, whose head is too large, or that comes during a stop. */
    private boolean beforeAnyRoute(Request request, Response response, Callback done) {
        int status = response.getStatus();
        Kind kind = status == Kind.STOPPING.status
                ? Kind.STOPPING
                : status == Kind.INTERNAL.status ? Kind.INTERNAL : Kind.BAD_INPUT;
        String detail = kind == Kind.BAD_INPUT
                ? "the request is malformed: "
                        + Words.shorten(String.valueOf(request.getAttribute(ErrorHandler.ERROR_MESSAGE)))
                : kind == Kind.STOPPING ? RequestAdmission.STOPPING : "internal error";
        String body =
                new HttpError(kind, detail).toJson().put("status", status).put("title", HttpStatus.getMessage(status))
                        + "\n";
        metrics.refused(kind);
        if (kind == Kind.STOPPING) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, RETRY_SECONDS);
        }
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, HttpError.MEDIA_TYPE);
        response.write(true, ByteBuffer.wrap(body.getBytes(UTF_8)), done);
        return true;
    }
}
