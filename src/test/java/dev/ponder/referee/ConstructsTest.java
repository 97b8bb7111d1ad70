package dev.ponder.referee;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.internal.io.Resources;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.RandomPrograms;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The referee follows each construct of DRL, and agrees with the engine on it. */
@Tag("slow")
class ConstructsTest {
    private static final String TYPES =
            "declare A @given x : int  y : int end declare B @given x : int  y : int end declare Out @answer n : int end\n";

    static Stream<Arguments> packs() {
        return Stream.of(Resources.text(ConstructsTest.class, "/refereed-rules.txt")
                        .split("(?m)^=== "))
                .skip(1)
                .map(block -> block.split("\n", 2))
                .flatMap(block ->
                        Stream.of("ponder", "drools").map(semantics -> Arguments.of(block[0], semantics, block[1])));
    }

    @ParameterizedTest(name = "{0}, as {1}")
    @MethodSource("packs")
    void everyDecisionIsCertified(String title, String semantics, String drl) {
        Ponder ponder = OwnRules.pack("semantics: " + semantics, TYPES + drl);
        RandomPrograms random = new RandomPrograms(1);
        int concluded = 0;
        for (int i = 0; i < 60; i++) {
            Decision decision = ponder.decide("p", random.problem());
            Verification word = ponder.verify(Decision.fromJson(decision.toJson()));
            assertThat(word.status())
                    .as("%s on %s", word.message(), decision.problem())
                    .isEqualTo(Verification.Status.CERTIFIED);
            concluded += decision.answer().path("facts").size();
        }
        assertThat(concluded).isPositive();
    }
}
