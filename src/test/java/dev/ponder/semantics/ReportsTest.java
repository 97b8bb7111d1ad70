package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.error.RuleFailureException;
import dev.ponder.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Ordinary rules that have given wrong answers, each in a folder with the right one. */
@Tag("slow")
class ReportsTest {
    static final Path REPORTS = Path.of("src/test/resources/reports");

    /** Those whose text can mean two things, or whose answer does not fit its type. */
    private static final List<String> REFUSED =
            List.of("bare-setter", "equal-charges", "sum-overflow", "text-vs-number", "text-vs-number-join");

    static List<String> reports() throws IOException {
        try (Stream<Path> folders = Files.list(REPORTS)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    static JsonNode read(String report, String file) throws IOException {
        return Fixtures.parse(Files.readString(REPORTS.resolve(report).resolve(file)));
    }

    static List<JsonNode> factsIn(JsonNode answer) {
        List<JsonNode> facts = new ArrayList<>();
        answer.path("facts").forEach(fact -> facts.add(Fixtures.parse(fact.toString())));
        return facts;
    }

    @ParameterizedTest
    @MethodSource("reports")
    void givesTheAnswerThatItsTextSays(String report) throws IOException {
        Ponder ponder = Fixtures.withRules(REPORTS.resolve(report).resolve("rules"));
        JsonNode problem = read(report, "problem.json");
        JsonNode expected = read(report, "expected.json");
        if (REFUSED.contains(report)) {
            assertThatThrownBy(() -> ponder.decide("p", problem))
                    .isInstanceOf(RuleFailureException.class)
                    .hasMessageContainingAll(
                            expected.path("orAnErrorNaming").get(0).asText(), "p/p.drl:");
        } else {
            assertThat(factsIn(ponder.decide("p", problem).answer()))
                    .containsExactlyInAnyOrderElementsOf(factsIn(expected));
        }
    }
}
