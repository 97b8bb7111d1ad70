package dev.ponder.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.testing.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class MannersTest {
    @Test
    void aSmallPartyIsSeatedWellAndCertified() {
        Manners party = Manners.party(16);
        Ponder ponder = Fixtures.withRules(Manners.FOLDER.resolve("rules"));
        Decision decision = ponder.decide("manners", party.json());

        party.checkDecision(decision.toJson());
        assertThat(ponder.verify(decision).status()).isEqualTo(Verification.Status.CERTIFIED);
    }
}
