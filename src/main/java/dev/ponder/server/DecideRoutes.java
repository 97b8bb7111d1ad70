package dev.ponder.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.error.BadInputException;
import dev.ponder.json.Field;
import dev.ponder.json.ProblemText;
import dev.ponder.log.DecisionLog;
import dev.ponder.log.Heading;
import dev.ponder.log.IdempotencyKey;
import dev.ponder.log.LogWriter;
import dev.ponder.log.Receipt;
import dev.ponder.log.Submission;
import dev.ponder.log.Submission.Retry;
import dev.ponder.server.Desk.Call;
import dev.ponder.server.Refusal.Kind;
import java.util.Collections;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The route that decides a problem for the log. */
record DecideRoutes(Desk desk, LogWriter writer, DecisionLog log) {
    private static final String KEY = "Idempotency-Key";

    void addTo(Routes routes) {
        routes.post("/v1/packs/{pack}/decisions", desk.route(this::decide, QueryString.LIMITS));
    }

    private Reply decide(Call call) {
        String pack = call.context().pathParam("pack");
        IdempotencyKey key = keyOf(call);
        ProblemText problem = RequestBody.problem(call.context(), call.ticket());
        Retry retry = key == null ? null : call.ticket().work(() -> Retry.of(key, pack, parsed(problem)));
        // A retry is answered from the log before anything else, since the rules may have changed or gone.
        Optional<Heading> earlier = key == null ? Optional.empty() : log.withKey(key);
        if (earlier.isPresent()) {
            return again(call, earlier.get(), retry);
        }
        Ponder ponder = call.ponderFor(call.pack());
        Submission submission = call.ticket()
                .work(() -> Submission.of(
                        ponder.decide(pack, problem),
                        () -> ponder.catalog().pack(pack).source().files(),
                        retry));
        Receipt receipt = call.metrics().timeLogging(() -> writer.append(submission));
        if (!receipt.isNew()) {
            return again(call, receipt.heading(), retry);
        }
        call.metrics().decided(pack, submission.labels().status());
        return created(call, receipt.heading(), submission.decision());
    }

    private static JsonNode parsed(ProblemText problem) {
        return problem.read(Field::node);
    }

    private static @Nullable IdempotencyKey keyOf(Call call) {
        if (Collections.list(call.context().req().getHeaders(KEY)).size() > 1) {
            throw new BadInputException("the " + KEY + " is given twice; expected it once");
        }
        String key = call.context().header(KEY);
        return key == null ? null : new IdempotencyKey(key);
    }

    private Reply again(Call call, Heading earlier, @Nullable Retry retry) {
        if (retry == null || !retry.requestHash().equals(earlier.labels().requestHash())) {
            throw new Refusal(
                    Kind.KEY_REUSED, "this " + KEY + " was used for another problem; expected a new key for each");
        }
        String decision = LogRoutes.load(log, earlier, call);
        call.context().header("Idempotent-Replayed", "true");
        return created(call, earlier, decision);
    }

    private static Reply created(Call call, Heading record, String decision) {
        call.context().header("Location", "/v1/decisions/" + record.id()).header(LogRoutes.RECORD_HASH, record.hash());
        return Reply.json(201, record.document(decision));
    }
}
