package dev.ponder.log;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import dev.ponder.decision.Decision;
import dev.ponder.explain.Explanation;
import dev.ponder.json.Json;
import dev.ponder.rules.RuleFile;
import dev.ponder.text.Sha256;
import dev.ponder.text.Words;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A decision made ready for the log, so that little is left to do while the chain is locked.
 *
 * @param decision its JSON
 * @param rules gives the text of the rules that made it, should the log lack them
 */
public record Submission(Heading.Labels labels, String decision, String decisionHash, Supplier<List<RuleFile>> rules) {
    private static final int LONGEST_HEADLINE = 200;

    /** A client's {@code Idempotency-Key}, and a hash of what it asked under that key. */
    public record Retry(IdempotencyKey key, String requestHash) {
        /** The spacing of the problem and the order of its fields make no difference. */
        public static Retry of(IdempotencyKey key, String pack, JsonNode problem) {
            try {
                return new Retry(
                        key,
                        Sha256.of(Json.mapper()
                                .writer()
                                .with(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                                .writeValueAsString(Json.array().add(pack).add(problem))));
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static Submission of(Decision decision, Supplier<List<RuleFile>> rules, @Nullable Retry retry) {
        String json = decision.toJson();
        return new Submission(
                new Heading.Labels(
                        decision.pack(),
                        decision.status(),
                        Words.shorten(Explanation.of(decision).lead().get(0).replaceFirst(":$", "."), LONGEST_HEADLINE),
                        decision.rules().hash(),
                        Json.texts(decision.rulesUsed()).toString(),
                        retry == null ? null : retry.key.sent(),
                        retry == null ? null : retry.requestHash),
                json,
                Sha256.of(json),
                rules);
    }
}
