package dev.ponder.app.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import dev.ponder.decision.Decision;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.text.Sha256;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A decision made ready for the log, so that little is left to do while the chain is locked.
 *
 * @param decision its JSON
 * @param rules gives the text of the rules that made it, should the log lack them
 */
public record Submission(
        RecordHeader.Labels labels, String decision, String decisionHash, Supplier<List<RuleFile>> rules) {
    private static final int LONGEST_HEADLINE = 200;

    /** A client's {@code Idempotency-Key}, and a hash of what it asked under that key. */
    public record Retry(IdempotencyKey key, String requestHash) {
        /** The spacing of the problem and the order of its fields make no difference. */
        public static Retry of(IdempotencyKey key, String pack, JsonNode problem) {
            ObjectWriter sorted = Json.mapper().writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED);
            return new Retry(
                    key,
                    Sha256.of(Uncheck.apply(
                            sorted::writeValueAsString, Json.array().add(pack).add(problem))));
        }
    }

    public static Submission of(Decision decision, Supplier<List<RuleFile>> rules, @Nullable Retry retry) {
        String json = decision.toJson();
        String headline = Words.shorten(Packs.explainer(decision).headline(), LONGEST_HEADLINE);
        String used = Json.texts(decision.rulesUsed()).toString();
        String key = retry == null ? null : retry.key.sent();
        String request = retry == null ? null : retry.requestHash;
        var labels = new RecordHeader.Labels(
                decision.pack(), decision.status(), headline, decision.rules().hash(), used, key, request);
        return new Submission(labels, json, Sha256.of(json), rules);
    }
}
