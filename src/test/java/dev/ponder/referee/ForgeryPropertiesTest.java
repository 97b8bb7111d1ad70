package dev.ponder.referee;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.limits.Limits;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.RandomPrograms;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Of generated rules and problems, no true decision is rejected, and every altered one is. */
@Tag("slow")
class ForgeryPropertiesTest {
    static IntStream seeds() {
        return IntStream.range(100, 100 + Integer.getInteger("seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void onlyTheTrueDecisionIsCertified(int seed) {
        RandomPrograms programs = new RandomPrograms(seed);
        String drl = programs.rules();
        Ponder ponder = OwnRules.pack("semantics: drools\nglobals: {said: result}\nfocus: [first]", drl)
                .withLimits(Limits.DEFAULT.withMaxFirings(500));
        Random random = new Random(seed);
        int forged = 0;
        for (int i = 0; i < 30; i++) {
            Decision decision;
            try {
                decision = ponder.decide("p", programs.problem());
            } catch (LimitException loops) {
                continue;
            }
            Verification word = ponder.verify(decision);
            assertThat(word.status())
                    .as("%s%n%s%n%s", word.message(), drl, decision.problem())
                    .isEqualTo(Verification.Status.CERTIFIED);
            for (JsonNode forgery : Forgeries.of(decision, random)) {
                assertThat(ponder.verify(Decision.fromJson(forgery)).status())
                        .as("%s", forgery)
                        .isEqualTo(Verification.Status.REJECTED);
                forged++;
            }
        }
        assertThat(forged).isPositive();
    }
}
