package dev.ponder.internal.packs.pouring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.internal.search.StateCode;
import dev.ponder.pouring.Amounts;
import dev.ponder.testing.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;

class AmountsCodeTest {
    private static StateCode codeFor(int... capacities) {
        return AmountsCode.of(Fixtures.vessels(capacities).build().vessels());
    }

    @Test
    void amountsComeBackFromTheirNumberUpToTheLastBit() {
        StateCode code = codeFor(1_000_000_000, 0, 3, 1_000_000_000);
        for (List<Integer> held :
                List.of(List.of(0, 0, 0, 0), List.of(1_000_000_000, 0, 3, 1_000_000_000), List.of(1, 0, 2, 7))) {
            long number = code.numberOf(
                    Amounts.from(held.stream().mapToInt(Integer::intValue).toArray()));
            assertThat(number).isNotNegative();
            assertThat(code.stateOf(number))
                    .isEqualTo(Amounts.from(
                            held.stream().mapToInt(Integer::intValue).toArray()));
        }
    }

    @Test
    void whatDoesNotFitHasNoNumber() {
        assertThat(codeFor(1_000_000_000, 4, 1_000_000_000).numberOf(Amounts.from(0, 0, 0)))
                .isEqualTo(StateCode.NO_NUMBER);
        assertThat(codeFor(3, 3).numberOf(Amounts.from(0, 4))).isEqualTo(StateCode.NO_NUMBER);
        assertThat(codeFor(3, 3).numberOf("a user's state")).isEqualTo(StateCode.NO_NUMBER);
    }
}
