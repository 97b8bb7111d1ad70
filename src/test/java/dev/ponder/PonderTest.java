package dev.ponder;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.vessels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.coins.CoinProblem;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.limits.Limits;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.testing.RandomProblems;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PonderTest {
    private static final int THREADS = 16;

    @Test
    void sixteenThreadsGiveTheSameBytesAsOne() throws Exception {
        Random random = new Random(16);
        List<Function<Ponder, String>> work = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            CoinProblem coins = RandomProblems.coins(random);
            PouringProblem pouring = RandomProblems.pouring(random);
            work.add(ponder -> ponder.decide(coins).decision().toJson());
            work.add(ponder -> ponder.decide(pouring).decision().toJson());
        }
        List<String> alone = work.stream().map(job -> job.apply(PONDER)).toList();

        // A fresh reasoner, so that the threads also race to compile it and to open its first sessions.
        Ponder shared = Ponder.builder().lazily().build();
        CyclicBarrier start = new CyclicBarrier(THREADS);
        Callable<List<String>> all = () -> {
            start.await();
            return work.stream().map(job -> job.apply(shared)).toList();
        };
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<List<String>> result : pool.invokeAll(Collections.nCopies(THREADS, all))) {
                assertThat(result.get()).isEqualTo(alone);
            }
        } finally {
            pool.shutdownNow();
        }
    }

    @Test
    void aDecisionsOwnProblemGivesTheSameDecision() {
        for (Decision typed : List.of(
                PONDER.decide(coins(SAMPLE)).decision(),
                PONDER.decide(vessels(8, 5, 3).measure(4, "B").build()).decision())) {
            assertThat(PONDER.decide(typed.pack(), typed.problem().toString())).isEqualTo(typed);
        }
    }

    @Test
    void theStateLimitIsExact() {
        PouringProblem sixteenStates = vessels(8, 5, 3).measure(9).build();
        assertThat(PONDER.withLimits(Limits.DEFAULT.withMaxStates(16))
                        .decide(sixteenStates)
                        .decision()
                        .status())
                .isEqualTo("impossible");
        assertThatThrownBy(() ->
                        PONDER.withLimits(Limits.DEFAULT.withMaxStates(15)).decide(sixteenStates))
                .isInstanceOf(LimitException.class)
                .hasMessage("stopped at the limit of 15 states (--max-states)");
    }

    @Test
    void theFiringLimitIsExact() {
        // Listing the suspects, and the verdict.
        CoinProblem twoFirings = coins("");
        assertThat(PONDER.withLimits(Limits.DEFAULT.withMaxFirings(2))
                        .decide(twoFirings)
                        .decision()
                        .status())
                .isEqualTo("ambiguous");
        assertThatThrownBy(() ->
                        PONDER.withLimits(Limits.DEFAULT.withMaxFirings(1)).decide(twoFirings))
                .isInstanceOf(LimitException.class)
                .hasMessageStartingWith("stopped at the limit of 1 firing (--max-firings)");
    }

    @Test
    void aSearchThatRunsOutOfTimeIsNotImpossible() {
        Ponder hurried = PONDER.withLimits(Limits.DEFAULT.withTimeout(Duration.ofMillis(20)));
        assertThatThrownBy(() ->
                        hurried.decide(vessels(1_000_000_000, 1, 999_999_999).build()))
                .isInstanceOf(LimitException.class)
                .hasMessage("stopped at the time limit of 0.02 s (--timeout)");
    }

    @Test
    void anInterruptStopsTheWorkAndStaysSet() {
        CoinProblem problem = coins(SAMPLE);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> PONDER.decide(problem)).isInstanceOf(LimitException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aSenselessLimitIsRefusedAtOnce() {
        assertThatThrownBy(() -> Limits.DEFAULT.withMaxStates(0)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Limits.DEFAULT.withMaxFirings(-1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Limits.DEFAULT.withTimeout(Duration.ZERO))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
