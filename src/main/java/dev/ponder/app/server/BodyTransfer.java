package dev.ponder.app.server;

import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.internal.limits.Deadline;
import dev.ponder.internal.limits.LimitText;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;

/** Moves a body from or to a client, within a deadline, since the request keeps its place in a lane all the while. */
final class BodyTransfer {
    static final Duration MOST_TIME = Duration.ofSeconds(30);

    private BodyTransfer() {}

    interface Reading<T> {
        T from(InputStream body) throws IOException;
    }

    static <T> T receive(Context context, Reading<T> reading) {
        EndPoint socket = socketOf(context);
        // Unlike closing the socket, this leaves a way to answer 408.
        Deadline deadline = new Deadline(MOST_TIME, () -> socket.setIdleTimeout(1));
        try (deadline) {
            return reading.from(context.req().getInputStream());
        } catch (IOException e) {
            throw deadline.hasPassed() || e.getCause() instanceof TimeoutException
                    ? new HttpError(Kind.TOO_SLOW, "the body did not arrive within " + LimitText.of(MOST_TIME))
                    : new HttpError(
                            Kind.BAD_INPUT, "the body was cut short; expected as much as the request announced");
        } finally {
            if (deadline.hasPassed()) {
                socket.setIdleTimeout(MOST_TIME.toMillis());
            }
        }
    }

    static void send(Context context, byte[] body) throws IOException {
        Deadline deadline = new Deadline(MOST_TIME, socketOf(context)::close);
        try (deadline;
                OutputStream out = context.res().getOutputStream()) {
            out.write(body);
        }
    }

    private static EndPoint socketOf(Context context) {
        return ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
    }
}
