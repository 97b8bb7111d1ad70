package dev.ponder.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.limits.Budget;
import dev.ponder.limits.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    @Test
    void workThatThePoolLostIsOfferedAgainAndDoneOnce() {
        List<Runnable> offers = new ArrayList<>();
        Executor losesTheFirst = task -> {
            offers.add(task);
            if (offers.size() > 1) {
                new Thread(task).start();
            }
        };
        AtomicInteger runs = new AtomicInteger();
        Watchdog watchdog = new Watchdog(new Budget(Limits.DEFAULT), Supervisor.NONE, losesTheFirst);

        assertThat(watchdog.await(runs::incrementAndGet, () -> "")).isEqualTo(1);
        offers.get(0).run();
        assertThat(runs).hasValue(1);
    }
}
