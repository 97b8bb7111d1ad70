package dev.ponder.server;

import dev.ponder.error.BadInputException;
import dev.ponder.json.ProblemBatch;
import dev.ponder.json.ProblemText;
import dev.ponder.limits.LimitText;
import dev.ponder.server.Refusal.Kind;
import dev.ponder.text.Lines;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.TimeoutException;

/** Reads a request's body, within bounds of size and time. */
final class RequestBody {
    static final Duration MOST_TIME = Duration.ofSeconds(30);

    /** More than this needs a place in the costly lane, which so bounds the memory that bodies take. */
    private static final int SMALL = 64 << 10;

    private RequestBody() {}

    /** Returns the one problem in it. The {@code Content-Type} is not asked for, and the text is read as a file's is. */
    static ProblemText problem(Context context, Ticket ticket) {
        ProblemBatch batch = new ProblemBatch(lines(context, ticket));
        ProblemText problem = batch.next();
        if (problem == null) {
            throw new BadInputException("the request has no body; expected a problem in JSON");
        }
        ProblemText more = batch.next();
        if (more != null) {
            // The first may be the one that is broken.
            problem.read(json -> json);
            throw new BadInputException("there is more after the problem; expected one in each request")
                    .at(more.place().apply(1));
        }
        return problem;
    }

    static Lines lines(Context context, Ticket ticket) {
        return new Lines("the request", new ByteArrayInputStream(bytes(context, ticket)));
    }

    private static byte[] bytes(Context context, Ticket ticket) {
        checkSize(context.req().getContentLengthLong());
        String encoding = context.header("Content-Encoding");
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw new BadInputException("the body has a Content-Encoding; expected plain text");
        }
        long began = System.nanoTime();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] buffer = new byte[4096];
        try {
            InputStream in = context.req().getInputStream();
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                body.write(buffer, 0, length);
                checkSize(body.size());
                if (body.size() > SMALL) {
                    ticket.becomeCostly();
                }
                if (System.nanoTime() - began > MOST_TIME.toNanos()) {
                    throw tooSlow();
                }
            }
        } catch (IOException e) {
            throw e.getCause() instanceof TimeoutException
                    ? tooSlow()
                    : new Refusal(Kind.BAD_INPUT, "the body was cut short; expected as much as the request announced");
        }
        return body.toByteArray();
    }

    private static void checkSize(long size) {
        if (size > Lines.MAX_TEXT) {
            throw new Refusal(Kind.TOO_LARGE, "the body is over the limit of 16 MB");
        }
    }

    private static Refusal tooSlow() {
        return new Refusal(Kind.TOO_SLOW, "the body did not arrive within " + LimitText.of(MOST_TIME));
    }
}
