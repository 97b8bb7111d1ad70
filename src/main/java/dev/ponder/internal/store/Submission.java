package dev.ponder.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.run.LoadedRules;
import dev.ponder.internal.text.Sha256;
import dev.ponder.internal.text.Words;
import dev.ponder.log.Origin;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A record made ready for the log, so that little is left to do while the chain is locked.
 *
 * @param decision its JSON
 * @param rules gives the text of the rules that made it, should the log lack them
 */
public record Submission(
        RecordHeader.Labels labels,
        String decision,
        String salt,
        String seal,
        Set<Long> terms,
        Supplier<List<RuleFile>> rules,
        @Nullable Retry retry) {
    private static final int LONGEST_HEADLINE = 200;
    private static final SecureRandom RANDOM = new SecureRandom();

    /** A client's {@code Idempotency-Key}, and a hash of what it asked under that key. */
    public record Retry(IdempotencyKey key, String requestHash) {
        /** The spacing of the problem and the order of its fields make no difference. */
        public static Retry of(IdempotencyKey key, String pack, JsonNode problem, @Nullable String subject) {
            ObjectWriter sorted = Json.mapper().writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED);
            ArrayNode asked = Json.array().add(pack).add(problem);
            return new Retry(
                    key,
                    Sha256.of(Uncheck.apply(sorted::writeValueAsString, subject == null ? asked : asked.add(subject))));
        }
    }

    public static Submission of(
            Decision decision, LoadedRules rules, Set<String> fired, Origin origin, @Nullable Retry retry) {
        Set<String> used = new TreeSet<>(decision.rulesUsed());
        Tags tags = new Tags(
                subjectsOf(decision.problem(), rules, origin),
                Tags.typesIn(decision.answer()),
                fired.stream().filter(rule -> !used.contains(rule)).sorted().toList());
        return of(
                new RecordHeader.Labels(
                        decision.pack(),
                        decision.status(),
                        headline(Packs.explainer(decision).headline()),
                        decision.rules().hash(),
                        Json.texts(decision.rulesUsed()).toString(),
                        retry == null ? null : retry.key.stored(),
                        retry == null ? null : retry.requestHash,
                        origin.caller(),
                        tags.stored()),
                tags,
                decision.toJson(),
                rules.source::files,
                retry);
    }

    /** It takes no key, so that a retry is tried again. The problem is missing if it could not even be read. */
    static Submission ofFailure(
            JsonNode problem, PonderException failure, LoadedRules rules, Set<String> fired, Origin origin) {
        String cause = failure instanceof RuleFailureException thrown
                ? thrown.withoutValues()
                : failure instanceof LimitException limit
                        ? limit.describe(LimitException.Limit::setting)
                        : String.valueOf(failure.getMessage());
        ObjectNode json = Json.object()
                .put("pack", rules.source.spec().name())
                .set("rules", rules.ref().toJson());
        if (problem.isObject()) {
            json.set("problem", problem);
        }
        json.putObject("answer")
                .put("status", RecordHeader.FAILED)
                .put("code", failure.code())
                .put("reason", cause);
        Tags tags = new Tags(subjectsOf(problem, rules, origin), List.of(), List.copyOf(new TreeSet<>(fired)));
        return of(
                new RecordHeader.Labels(
                        rules.source.spec().name(),
                        RecordHeader.FAILED,
                        headline("Failed: " + cause),
                        rules.ref().hash(),
                        "[]",
                        null,
                        null,
                        origin.caller(),
                        tags.stored()),
                tags,
                json.toString(),
                rules.source::files,
                null);
    }

    static Submission ofErasure(String by, String why, ArrayNode records) {
        ObjectNode json = Json.object().put("by", by).put("why", why).set("records", records);
        json.putObject("answer").put("status", RecordHeader.ERASURE);
        return of(
                new RecordHeader.Labels(
                        "",
                        RecordHeader.ERASURE,
                        headline("Erased " + Words.count(records.size(), "record") + ": " + why),
                        "",
                        "[]",
                        null,
                        null,
                        by,
                        Tags.NONE.stored()),
                Tags.NONE,
                json.toString(),
                List::of,
                null);
    }

    private static Submission of(
            RecordHeader.Labels labels, Tags tags, String json, Supplier<List<RuleFile>> rules, @Nullable Retry retry) {
        byte[] random = new byte[16];
        RANDOM.nextBytes(random);
        String salt = Base64.getEncoder().withoutPadding().encodeToString(random);
        return new Submission(
                labels, json, salt, labels.sealWith(salt, Sha256.of(json)), Index.termsOf(labels, tags), rules, retry);
    }

    private static String headline(String words) {
        return Words.printable(Words.shorten(words, LONGEST_HEADLINE));
    }

    private static List<String> subjectsOf(JsonNode problem, LoadedRules rules, Origin origin) {
        return origin.subject() != null ? List.of(origin.subject()) : rules.subjectsIn(problem);
    }
}
