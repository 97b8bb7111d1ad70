package dev.ponder.internal.packs.pouring.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.internal.model.Rule;
import dev.ponder.testing.Fixtures;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PouringStepsTest {
    @Test
    void theCheckerKnowsEveryShippedRule() {
        assertThat(Stream.of(PouringSteps.SHIPPED.keySet(), PouringSteps.BOOKKEEPING)
                        .flatMap(Set::stream))
                .containsExactlyInAnyOrderElementsOf(
                        Fixtures.core(Fixtures.PONDER).catalog().pack("pouring").source().rules().stream()
                                .map(Rule::name)
                                .toList());
    }
}
