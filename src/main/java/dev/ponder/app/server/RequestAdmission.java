package dev.ponder.app.server;

import dev.ponder.app.server.HttpError.Kind;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the service's work. What a problem costs shows only by working on it, so each begins in the quick lane, and
 * moves to the narrower costly lane once it has taken more than a small problem would. Costly problems then wait for
 * one another, and never for long in front of a cheap one.
 */
final class RequestAdmission {
    static final String STOPPING = "the service is stopping; try again shortly";

    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(10);

    final Lane quick;
    final Lane costly;
    final Duration patience;
    private int open;
    private boolean stopping;

    RequestAdmission(ServiceSettings settings) {
        this.quick = new Lane("quick", settings.workers(), settings.queue());
        this.costly = new Lane("costly", Math.max(1, settings.workers() / 4), (settings.queue() + 7) / 8);
        Duration twice = settings.limits().timeout().multipliedBy(2);
        this.patience = twice.compareTo(LEAST_PATIENCE) > 0 ? twice : LEAST_PATIENCE;
    }

    /** Accepts a request, or refuses it at once. */
    synchronized WorkPermit enter() {
        if (stopping) {
            throw new HttpError(Kind.STOPPING, STOPPING);
        }
        quick.takePlace();
        open++;
        return new WorkPermit(this);
    }

    synchronized void left() {
        if (--open == 0) {
            notifyAll();
        }
    }

    /** Throws the reason why the service should be sent no work, if there is one. */
    synchronized void requireReady() {
        if (stopping) {
            throw new HttpError(Kind.STOPPING, STOPPING);
        }
        for (Lane lane : List.of(quick, costly)) {
            if (lane.hasLostTooMany()) {
                throw new HttpError(Kind.WORKERS_LOST, lane.describeLoss());
            }
        }
    }

    /** Accepts no more, and waits for what was accepted. Returns how many are left, if it has to give up. */
    synchronized int drain() throws InterruptedException {
        stopping = true;
        // Time to send a body, to wait in both lanes, to be decided and logged, and to take the reply.
        long left = TimeUnit.NANOSECONDS.convert(
                BodyTransfer.MOST_TIME.multipliedBy(2).plus(patience.multipliedBy(4)));
        while (open > 0 && left > 0) {
            long before = System.nanoTime();
            TimeUnit.NANOSECONDS.timedWait(this, left);
            left -= System.nanoTime() - before;
        }
        return open;
    }
}
