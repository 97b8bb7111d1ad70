package dev.ponder.app.server;

import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.io.ProblemBatch;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.text.Words;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.eclipse.jetty.http.MimeTypes;

/** Reads a request's body, within a bound on its size, zipped or not. */
final class RequestBody {
    /** More than this needs a place in the costly lane, which so bounds the memory that bodies take. */
    private static final int SMALL = 64 << 10;

    private RequestBody() {}

    /** Returns the one problem in it. Of the {@code Content-Type}, only a charset matters. */
    static ProblemText problem(Context context, WorkPermit permit) {
        ProblemBatch batch = new ProblemBatch(lines(context, permit));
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

    static Lines lines(Context context, WorkPermit permit) {
        checkSize(context.req().getContentLengthLong());
        Encoding encoding = encodingOf(context);
        boolean gzipped = isGzipped(context);
        byte[] sent = BodyTransfer.receive(context, in -> bytes(in, permit));
        return new Lines("the request", new ByteArrayInputStream(gzipped ? unzipped(sent, permit) : sent), encoding);
    }

    private static Encoding encodingOf(Context context) {
        String name = Objects.requireNonNullElse(
                MimeTypes.getCharsetFromContentType(
                        String.valueOf(context.header("Content-Type")).toLowerCase(Locale.ROOT)),
                "UTF-8");
        return new Encoding(
                Encoding.named(name)
                        .orElseThrow(() -> new HttpError(
                                Kind.UNSUPPORTED_ENCODING,
                                "the charset " + Words.quote(name) + " is unknown; expected one such as utf-8")),
                "a Content-Type with the charset that it is in");
    }

    private static boolean isGzipped(Context context) {
        String coding = String.join(", ", Collections.list(context.req().getHeaders("Content-Encoding")));
        if (!coding.matches("(?i)|identity|(x-)?gzip")) {
            context.header("Accept-Encoding", "gzip");
            throw new HttpError(
                    Kind.UNSUPPORTED_ENCODING,
                    "the Content-Encoding is " + Words.quote(coding) + "; expected gzip, or none");
        }
        return coding.matches("(?i).*gzip");
    }

    private static byte[] unzipped(byte[] sent, WorkPermit permit) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(sent))) {
            return bytes(in, permit);
        } catch (IOException e) {
            throw new BadInputException("the body is not valid gzip; expected it as its Content-Encoding says", e);
        }
    }

    private static byte[] bytes(InputStream in, WorkPermit permit) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] buffer = new byte[4096];
        for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
            body.write(buffer, 0, length);
            checkSize(body.size());
            if (body.size() > SMALL) {
                permit.becomeCostly();
            }
        }
        return body.toByteArray();
    }

    private static void checkSize(long size) {
        if (size > Lines.MAX_TEXT) {
            throw new HttpError(Kind.TOO_LARGE, "the body is over the limit of 16 MB");
        }
    }
}
