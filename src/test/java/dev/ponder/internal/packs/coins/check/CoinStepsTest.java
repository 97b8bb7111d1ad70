package dev.ponder.internal.packs.coins.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.internal.model.Rule;
import dev.ponder.testing.Fixtures;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CoinStepsTest {
    @Test
    void theCheckerKnowsEveryShippedRule() {
        assertThat(Stream.of(
                                CoinSteps.SHIPPED.keySet(),
                                CoinSteps.BOOKKEEPING,
                                AdviceCheck.SHIPPED.keySet(),
                                Set.of(RecordsCheck.VOID_RULE))
                        .flatMap(Set::stream))
                .containsExactlyInAnyOrderElementsOf(
                        Fixtures.core(Fixtures.PONDER).catalog().pack("coins").source().rules().stream()
                                .map(Rule::name)
                                .toList());
    }
}
