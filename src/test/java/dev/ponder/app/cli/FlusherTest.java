package dev.ponder.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class FlusherTest {
    @Test
    void itGoesOnAfterAFullHeap() throws InterruptedException {
        CountDownLatch tries = new CountDownLatch(2);
        try (Flusher flusher = new Flusher(() -> {
            tries.countDown();
            if (tries.getCount() > 0) {
                throw new OutOfMemoryError();
            }
        })) {
            flusher.start();

            assertThat(tries.await(5, TimeUnit.MINUTES)).isTrue();
        }
    }

    @Test
    @Timeout(300)
    void aFailureInTheBackgroundIsNotLostThoughALaterFlushWouldWork() throws InterruptedException {
        CountDownLatch tried = new CountDownLatch(1);
        try (Flusher flusher = new Flusher(() -> {
            if (tried.getCount() > 0) {
                tried.countDown();
                throw new IOException("No space left on device");
            }
        })) {
            flusher.start();
            tried.await();

            assertThatThrownBy(flusher::flush).hasMessage("No space left on device");
        }
    }
}
