package dev.ponder.app.server;

import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.app.store.DecisionLog;
import dev.ponder.app.store.IdempotencyKey;
import dev.ponder.app.store.LogWriter;
import dev.ponder.app.store.RecordHeader;
import dev.ponder.app.store.Submission;
import dev.ponder.app.store.Submission.Retry;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import java.util.Collections;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The route that decides a problem for the log. */
record DecideRoutes(Dispatcher dispatcher, LogWriter writer, DecisionLog log) {
    private static final String KEY = "Idempotency-Key";

    void addTo(Routes routes) {
        routes.post("/v1/packs/{pack}/decisions", dispatcher.route(this::decide, QueryString.LIMITS));
    }

    private Reply decide(Call call) {
        String pack = call.context().pathParam("pack");
        IdempotencyKey key = keyOf(call);
        ProblemText problem = RequestBody.problem(call.context(), call.permit());
        Retry retry = key == null ? null : call.permit().work(() -> Retry.of(key, pack, problem.read(Field::node)));
        // A retry is answered from the log before anything else, since the rules may have changed or gone.
        Optional<RecordHeader> earlier = key == null ? Optional.empty() : log.withKey(key);
        if (earlier.isPresent()) {
            return again(call, earlier.get(), retry);
        }
        Reasoner reasoner = call.reasonerFor(call.pack());
        Submission submission = call.permit()
                .work(() -> Submission.of(
                        reasoner.decide(pack, problem),
                        () -> reasoner.catalog().pack(pack).source().files(),
                        retry));
        LogWriter.Appended receipt = call.metrics().timeLogging(() -> writer.append(submission));
        if (!receipt.isNew()) {
            return again(call, receipt.header(), retry);
        }
        call.metrics().decided(pack, submission.labels().status());
        return created(call, receipt.header(), submission.decision());
    }

    private static @Nullable IdempotencyKey keyOf(Call call) {
        if (Collections.list(call.context().req().getHeaders(KEY)).size() > 1) {
            throw new BadInputException("the " + KEY + " is given twice; expected it once");
        }
        String key = call.context().header(KEY);
        return key == null ? null : new IdempotencyKey(key);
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

    private static Reply created(Call call, RecordHeader record, String decision) {
        call.context().header("Location", "/v1/decisions/" + record.id()).header(LogRoutes.RECORD_HASH, record.hash());
        return Reply.json(201, record.document(decision));
    }
}
