package dev.ponder.released;

import static dev.ponder.released.Released.requireAllOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved decisions still open, and the rules that made them still give the same answers. */
class ReleasedDecisionsTest {
    static List<String> ruleFolders() throws IOException {
        try (Stream<Path> files = Files.list(Released.FOLDER.resolve("decisions"))) {
            return files.map(file -> file.getFileName().toString().replace(".jsonl", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("ruleFolders")
    void eachOpensWholeAndIsCertifiedByItsRules(String name) {
        for (String saved : Released.lines("decisions/" + name + ".jsonl")) {
            assertThat(Decision.fromJson(saved).toJson()).isEqualTo(saved);
            assertThat(Outcome.of(saved, "verify").out())
                    .matches(name.equals("shipped") ? "certified .*\n" : "(certified|traced) .*\n");
            assertThat(verify(name, saved)).startsWith("certified ");
            for (String format : List.of("text", "json", "dot", "html")) {
                assertThat(Outcome.of(saved, "explain", "--format", format).exit())
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("ruleFolders")
    void itsProblemGetsTheSameAnswerInTheSameFields(String name) {
        for (String saved : Released.lines("decisions/" + name + ".jsonl")) {
            JsonNode then = Fixtures.parse(saved);
            List<String> command =
                    new ArrayList<>(List.of("decide", then.get("pack").asText()));
            if (!name.equals("shipped")) {
                command.addAll(List.of("--rules", Released.rules(name).toString()));
            }
            Outcome decided = Outcome.of(then.get("problem").toString(), command.toArray(String[]::new));
            assertThat(decided.err()).isEmpty();
            JsonNode now = Fixtures.parse(decided.out());

            requireAllOf(withoutWording(then), now, "");
            assertThat(now.at("/rules/hash").asText()).startsWith("sha256:");
            JsonNode verdict = now.get("proof").get(now.get("proof").size() - 1);
            assertThat(verdict.fieldNames()).toIterable().contains("id", "fact", "from", "rule", "text");
            assertThat(verdict.get("rule").fieldNames()).toIterable().contains("name", "file", "line");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"shipped", "family", "trusted-coin", "river-crossing"})
    void anAlteredSentenceOrRuleIsRejected(String name) {
        String saved = Released.lines("decisions/" + name + ".jsonl").get(0);
        String last = "/proof/" + (Fixtures.parse(saved).get("proof").size() - 2);
        ObjectNode sentence = (ObjectNode) Fixtures.parse(saved);
        sentence.withObject(last).put("text", "It is Tuesday.");
        ObjectNode rule = (ObjectNode) Fixtures.parse(saved);
        rule.withObject(last + "/rule").put("line", 999);

        assertThat(verify(name, sentence.toString())).startsWith("rejected ");
        assertThat(verify(name, rule.toString())).startsWith("rejected ");
    }

    private static String verify(String name, String saved) {
        return (name.equals("shipped")
                        ? Outcome.of(saved, "verify")
                        : Outcome.of(
                                saved, "verify", "--rules", Released.rules(name).toString()))
                .out();
    }

    /** The proof's steps, the sentences and the shipped rules' text are free to change. */
    private static JsonNode withoutWording(JsonNode decision) {
        ObjectNode kept = ((ObjectNode) decision).deepCopy().without(List.of("proof", "rules"));
        kept.withObjectProperty("answer").remove("reason");
        kept.at("/answer/moves").forEach(move -> ((ObjectNode) move).remove("text"));
        return kept;
    }

    @Test
    void whyAndWhyNotStillAnswer() {
        String twelve = Released.lines("decisions/shipped.jsonl").get(0);

        assertThat(Outcome.of(twelve, "explain", "--why", "L").out()).startsWith("L is genuine.");
        assertThat(Outcome.of(twelve, "explain", "--why-not", "K:heavy").out()).startsWith("K cannot be the heavy");
    }
}
