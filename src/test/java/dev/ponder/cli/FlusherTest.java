package dev.ponder.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class FlusherTest {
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
