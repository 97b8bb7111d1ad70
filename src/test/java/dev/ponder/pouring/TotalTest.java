package dev.ponder.pouring;

import static dev.ponder.testing.Fixtures.PONDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Decided;
import dev.ponder.check.Verification;
import dev.ponder.testing.Outcome;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The goal of a total, and amounts that are not whole. */
class TotalTest {
    @Test
    void twoJugsHoldJustTheMultiplesOfTheirGcdThatFit() {
        for (int one = 1; one <= 7; one++) {
            for (int other = one; other <= 9; other++) {
                for (int total = 0; total <= one + other + 1; total++) {
                    Decided<PouringAnswer> decided = PONDER.decide(PouringProblem.builder()
                            .vessel(one, 0)
                            .vessel(other, 0)
                            .tap(true)
                            .drain(true)
                            .total(total)
                            .build());
                    int gcd = BigInteger.valueOf(one)
                            .gcd(BigInteger.valueOf(other))
                            .intValue();

                    assertThat(decided.answer() instanceof PouringAnswer.Solved)
                            .isEqualTo(total <= one + other && total % gcd == 0);
                    assertThat(PONDER.verify(decided.decision()).status()).isEqualTo(Verification.Status.CERTIFIED);
                }
            }
        }
    }

    @Test
    void aPlanForAnotherTotalIsRejected() {
        String saved = Outcome.of("", "pour", "3", "5", "--tap", "--total", "7", "--format", "json")
                .out();

        assertThat(Outcome.of(
                                saved.replace("\"total\":7", "\"total\":6").replace("\"amount\":7", "\"amount\":6"),
                                "verify")
                        .out())
                .startsWith("rejected")
                .contains("meets the goal");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3 5 --tap --measure 1.5 --in b|1.5|10|30 50 --tap --measure 15 --in b",
                "3 5 --tap --measure 1/2|1/2|2|6 10 --tap --measure 1",
                "1,5 4 --total 2 --tap --explain|1,5|10|15 40 --total 20 --tap --explain",
                "2 1.50 1 --start 1.75,.25,0 --split 2|1.50|100|200 150 100 --start 175,25,0 --split 2"
            })
    void aFractionIsAnsweredWithTheCommandInASmallerUnit(String typed, String fraction, int times, String scaled) {
        assertThat(Outcome.of("", ("pour " + typed).split(" ")))
                .isEqualTo(new Outcome(
                        2,
                        "",
                        "ponder: the amount " + fraction
                                + " is not whole; expected a smaller unit. With every amount times " + times
                                + ": ponder pour " + scaled + "\n"));
        assertThat(Outcome.of("", ("pour " + scaled).split(" ")).exit()).isZero();
    }

    @Test
    void soIsOneInJsonButNotAThousand() {
        assertThatThrownBy(() ->
                        PONDER.decide("pouring", "{\"vessels\": [{\"capacity\": 1.5}], \"goal\": {\"total\": 1}}"))
                .hasMessageContaining("smaller unit");
        assertThat(Outcome.of("", "pour", "1,500", "2").err())
                .contains("expected a whole number")
                .doesNotContain("times");
    }
}
