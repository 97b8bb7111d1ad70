package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.internal.io.ClassFiles;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DRL as people write it for Drools, each in a folder with what plain Drools gives. */
@Tag("slow")
class DroolsCasesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"as-of", "equal-facts", "first-wins", "loan", "phases", "printing", "shared-customer"})
    void givesTheFactsGlobalsAndFiringsThatDroolsGives(String name) throws IOException {
        Path source = Path.of("src/test/resources/drools", name);
        JsonNode expected = Fixtures.parse(Files.readString(source.resolve("expected.json")));
        ClassLoader classes = ClassFiles.read(
                Files.exists(source.resolve("java"))
                        ? List.of(Sources.compile(source.resolve("java"), folder))
                        : List.of());
        List<String> fired = new ArrayList<>();
        Ponder ponder = Ponder.builder()
                .rules(source.resolve("rules"))
                .classes(classes)
                .lazily()
                .build();
        Decision decision =
                ponder.withTrace(OwnRules.noting(fired)).decide("p", Files.readString(source.resolve("problem.json")));

        JsonNode answer = Fixtures.parse(decision.answer().toString());
        assertThat(scalarsOf(answer)).containsExactlyInAnyOrderElementsOf(scalarsOf(expected));
        assertThat(answer.path("globals").properties())
                .isEqualTo(expected.path("globals").properties());
        assertThat(fired)
                .isEqualTo(expected.path("fired")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList());
        assertThat(ponder.verify(Decision.fromJson(decision.toJson())).status())
                .isEqualTo(Verification.Status.CERTIFIED);
    }

    private static List<JsonNode> scalarsOf(JsonNode answer) {
        return answer.path("facts")
                .valueStream()
                .<JsonNode>map(fact -> ((ObjectNode) fact).removeIf(JsonNode::isContainerNode))
                .toList();
    }
}
