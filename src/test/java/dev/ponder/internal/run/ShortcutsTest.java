package dev.ponder.internal.run;

import static dev.ponder.testing.Fixtures.PONDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.coins.CoinProblem;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.limits.Limits;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.RandomProblems;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With the shipped rules, sessions are reused and matches are read late. A rule that never fires turns both off. */
@Tag("slow")
class ShortcutsTest {
    private static final String IDLE = "rule \"Idle\" when java.util.UUID() then end";

    private static void assertSame(Decision quick, Decision plain) {
        assertThat(quick.answer()).isEqualTo(plain.answer());
        assertThat(quick.proof()).isEqualTo(plain.proof());
    }

    @Test
    void coinsGetTheSameProofsWhateverCameBefore(@TempDir Path rules) {
        Ponder plain = Fixtures.withCoinRules(rules, IDLE);
        Ponder stopping = PONDER.withLimits(Limits.DEFAULT.withMaxFirings(3));
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            CoinProblem problem = RandomProblems.coins(random);
            assertSame(PONDER.decide(problem).decision(), plain.decide(problem).decision());
            assertSame(PONDER.advise(problem).decision(), plain.advise(problem).decision());
            if (i % 50 == 0) {
                assertThatThrownBy(() -> stopping.decide(Fixtures.coins(Fixtures.SAMPLE)))
                        .isInstanceOf(LimitException.class);
            }
        }
    }

    @Test
    void searchesGetTheSameProofsWhateverCameBefore(@TempDir Path rules) {
        Ponder plain = Fixtures.withPouringRules(rules, IDLE);
        Random random = new Random(2);
        for (int i = 0; i < 300; i++) {
            PouringProblem problem = RandomProblems.pouring(random);
            Decision quick = PONDER.decide(problem).decision();
            if (!quick.verdict().type().equals("Refuted")) {
                assertSame(quick, plain.decide(problem).decision());
            }
            assertSame(
                    PONDER.explore(problem).decision(), plain.explore(problem).decision());
        }
    }

    @Test
    void noShippedRuleDoesWhatTheShortcutsWouldMiss() {
        assertThat(RuleFolder.bundled().parsed(folder -> !folder.equals("deduction")).stream()
                        .flatMap(file -> file.model().rules().stream()))
                .isNotEmpty()
                .allSatisfy(rule -> {
                    assertThat(rule.consequence().changes()).isEmpty();
                    assertThat(rule.attribute("timer")).isEmpty();
                    assertThat(rule.consequence().calls("insertLogical")).isFalse();
                    assertThat(!rule.isBookkeeping()
                                    && (rule.consequence().calls("delete")
                                            || rule.consequence().calls("retract")))
                            .isFalse();
                });
    }
}
