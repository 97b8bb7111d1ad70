package dev.ponder.app.server;

import dev.ponder.app.audit.Receipts;
import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.store.Attempt;
import dev.ponder.internal.store.IdempotencyKey;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogWriter;
import dev.ponder.internal.store.RecordHeader;
import dev.ponder.internal.store.Submission;
import dev.ponder.internal.store.Submission.Retry;
import dev.ponder.internal.store.Tags;
import dev.ponder.log.Origin;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The route that decides a problem for the log. */
record DecideRoutes(
        Dispatcher dispatcher,
        LogWriter writer,
        LogReader log,
        @Nullable Receipts receipts) {
    private static final String KEY = "Idempotency-Key";
    private static final String SUBJECT = "Ponder-Subject";

    void addTo(Routes routes) {
        routes.post("/v1/packs/{pack}/decisions", dispatcher.route(this::decide, QueryString.LIMITS));
    }

    private Reply decide(Call call) {
        String pack = call.context().pathParam("pack");
        Origin origin = new Origin(AccessControl.nameOfCaller(call.context()), header(call, SUBJECT));
        String sent = header(call, KEY);
        IdempotencyKey key = sent == null ? null : new IdempotencyKey(sent, origin.caller());
        ProblemText problem = RequestBody.problem(call.context(), call.permit());
        Retry retry = key == null
                ? null
                : call.permit().work(() -> Retry.of(key, pack, problem.read(Field::node), origin.subject()));
        // A retry is answered from the log before anything else, since the rules may have changed or gone.
        Optional<RecordHeader> earlier = key == null ? Optional.empty() : log.withKey(key);
        if (earlier.isPresent()) {
            return again(call, earlier.get(), retry);
        }
        Reasoner reasoner = call.reasonerFor(call.pack());
        Attempt attempt = call.permit().work(() -> Attempt.make(reasoner, pack, problem, origin, retry));
        Submission submission = attempt.submission();
        LogWriter.Appended receipt = call.metrics().timeLogging(() -> attempt.log(writer));
        if (!receipt.isNew()) {
            return again(call, receipt.header(), retry);
        }
        call.metrics()
                .decided(
                        pack,
                        submission.labels().status(),
                        Tags.typesIn(Objects.requireNonNull(attempt.decision()).answer()));
        return created(call, receipt.header(), submission.decision());
    }

    /** Jetty takes each byte for a character. */
    private static @Nullable String header(Call call, String name) {
        List<String> values = Collections.list(call.context().req().getHeaders(name));
        if (values.size() > 1) {
            throw new BadInputException("the " + name + " is given twice; expected it once");
        }
        try {
            return values.isEmpty()
                    ? null
                    : StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(StandardCharsets.ISO_8859_1.encode(values.get(0)))
                            .toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException(
                    "the " + name + " is not text; expected " + (name.equals(KEY) ? "printable ASCII" : "UTF-8"), e);
        }
    }

    private Reply again(Call call, RecordHeader earlier, @Nullable Retry retry) {
        if (retry == null || !retry.requestHash().equals(earlier.labels().requestHash())) {
            throw new HttpError(
                    Kind.KEY_REUSED, "this " + KEY + " was used for another problem; expected a new key for each");
        }
        String decision = LogRoutes.load(log, earlier, call);
        call.context().header("Idempotent-Replayed", "true");
        return created(call, earlier, decision);
    }

    private Reply created(Call call, RecordHeader record, String decision) {
        call.context().header("Location", "/v1/decisions/" + record.id()).header(LogRoutes.RECORD_HASH, record.hash());
        Reply reply = Reply.json(201, record.document(decision));
        if (receipts != null) {
            call.context().header("Ponder-Receipt", receipts.sign(record, reply.body()));
        }
        return reply;
    }
}
