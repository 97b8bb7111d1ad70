package dev.ponder.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.error.LimitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatchTest {
    private final List<Integer> results = new ArrayList<>();

    private void add(Batch batch, int cases, IntUnaryOperator work) {
        Thread feeder = Thread.currentThread();
        IntStream.range(0, cases)
                .forEach(i -> batch.add(() -> work.applyAsInt(i), outcome -> {
                    assertThat(Thread.currentThread()).isSameAs(feeder);
                    results.add(outcome.get());
                }));
    }

    private static List<Integer> upTo(int end) {
        return IntStream.range(0, end).boxed().toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void quickAndSlowCasesComeOutInOrderAndAreWorkedOnOnce(int threads) {
        int[] millis = new Random(threads)
                .ints(5000, 0, 1000)
                .map(draw -> draw < 2 ? 70 : 0)
                .toArray();
        AtomicInteger worked = new AtomicInteger();
        Batch batch = new Batch(threads);
        batch.run(() -> add(batch, millis.length, i -> {
            LockSupport.parkNanos(millis[i] * 1_000_000L);
            worked.incrementAndGet();
            return i;
        }));

        assertThat(results).isEqualTo(upTo(millis.length));
        assertThat(worked).hasValue(millis.length);
        assertThat(batch.handedOver()).isEqualTo(millis.length);
    }

    @Test
    void everyThreadWorksAtOnce() {
        Phaser allThree = new Phaser(3);
        Batch batch = new Batch(3);
        batch.run(() -> add(batch, 3, i -> allThree.arriveAndAwaitAdvance()));

        assertThat(results).containsExactly(1, 1, 1);
    }

    @Test
    void aSlowCaseHoldsBackNoneBeforeIt() {
        Batch batch = new Batch(2);
        batch.run(() -> add(batch, 3000, i -> {
            while (i % 500 == 499 && batch.handedOver() < i) {
                LockSupport.parkNanos(1_000_000);
            }
            return i;
        }));

        assertThat(results).isEqualTo(upTo(3000));
    }

    @Test
    void itReadsOnlyALittleAhead() {
        Batch batch = new Batch(2);
        batch.run(() -> {
            for (int added = 1; added <= 20_000; added++) {
                add(batch, 1, i -> i);
                assertThat(added - results.size()).isLessThan(5 * 64);
            }
        });
    }

    @Test
    void catchingUpHandsOverAllSoFar() {
        Batch batch = new Batch(4);
        batch.run(() -> {
            add(batch, 1001, i -> i);
            batch.catchUp();
            assertThat(results).isEqualTo(upTo(1001));
        });
    }

    @Test
    void theFirstFailureEndsItThoughTheFeedFailedSooner() {
        Batch batch = new Batch(4);
        assertThatThrownBy(() -> batch.run(() -> {
                    add(batch, 6, i -> i < 3 ? i : Integer.parseInt("case " + i));
                    throw new IllegalStateException("the feed");
                }))
                .hasMessageContaining("case 3");
        assertThat(results).isEqualTo(upTo(3));
    }

    @Test
    void casesBeforeAFailureOfTheFeedStillCount() {
        Batch batch = new Batch(4);
        assertThatThrownBy(() -> batch.run(() -> {
                    add(batch, 500, i -> i);
                    throw new IllegalStateException("the feed");
                }))
                .hasMessage("the feed");
        assertThat(results).isEqualTo(upTo(500));
    }

    @Test
    void aCaseThatRanOutOfMemoryBesideOthersIsTriedAlone() {
        Thread feeder = Thread.currentThread();
        Batch batch = new Batch(2);
        assertThatThrownBy(() -> batch.run(() -> add(batch, 1000, i -> {
                    if (i == 900 || (i >= 300 && !Thread.currentThread().equals(feeder))) {
                        throw new OutOfMemoryError("case " + i);
                    }
                    return i;
                })))
                .hasMessage("case 900");
        assertThat(results).isEqualTo(upTo(900));
    }

    @Test
    void aWantOfMemoryIsKnownWhenClosingAResourceMetItToo() {
        Thread feeder = Thread.currentThread();
        OutOfMemoryError theOnlyOne = new OutOfMemoryError();
        Batch batch = new Batch(2);
        batch.run(() -> add(batch, 10, i -> {
            if (!Thread.currentThread().equals(feeder)) {
                theOnlyOne.addSuppressed(theOnlyOne);
            }
            return i;
        }));

        assertThat(results).isEqualTo(upTo(10));
    }

    @Test
    void casesReadBeforeTheFeedRanOutOfMemoryStillCount() {
        Batch batch = new Batch(2);
        assertThatThrownBy(() -> batch.run(() -> {
                    add(batch, 500, i -> i);
                    throw new OutOfMemoryError("the feed");
                }))
                .hasMessage("the feed");
        assertThat(results).isEqualTo(upTo(500));
    }

    @Test
    void aClassThatAFullHeapBrokeIsALimit() {
        Thread feeder = Thread.currentThread();
        Batch batch = new Batch(2);
        assertThatThrownBy(() -> batch.run(() -> add(batch, 2, i -> {
                    throw Thread.currentThread().equals(feeder) ? new NoClassDefFoundError() : new OutOfMemoryError();
                })))
                .isInstanceOf(LimitException.class)
                .hasMessageContainingAll("memory limit", "--jobs 1");
    }

    @Test
    void aClassThatIsMissingAnywayIsNot() {
        Batch batch = new Batch(2);
        assertThatThrownBy(() -> batch.run(() -> add(batch, 2, i -> {
                    throw new NoClassDefFoundError();
                })))
                .isInstanceOf(NoClassDefFoundError.class);
    }
}
