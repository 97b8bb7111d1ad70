package dev.ponder.app.server;

import dev.ponder.app.server.HttpError.Kind;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** A bound on one kind of work: so many requests have a place in it, and so many of those have a worker. */
final class Lane {
    final String name;
    private final int workerCount;
    final int placeCount;
    private final Semaphore places;
    private final Semaphore workers;
    private final AtomicInteger lost = new AtomicInteger();

    Lane(String name, int workers, int queue) {
        this.name = name;
        this.workerCount = workers;
        this.placeCount = workers + queue;
        this.places = new Semaphore(placeCount);
        this.workers = new Semaphore(workers, true);
    }

    void takePlace() {
        if (!places.tryAcquire()) {
            throw overloaded();
        }
    }

    void leavePlace() {
        places.release();
    }

    void takeWorker(Duration patience) {
        if (lost.get() >= workerCount) {
            throw new HttpError(Kind.WORKERS_LOST, describeLoss());
        }
        try {
            if (!workers.tryAcquire(TimeUnit.NANOSECONDS.convert(patience), TimeUnit.NANOSECONDS)) {
                throw overloaded();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new HttpError(Kind.STOPPING, RequestAdmission.STOPPING);
        }
    }

    void freeWorker() {
        workers.release();
    }

    /** Counts a worker that was taken as lost to a rule, and frees it if that ever returns. */
    void loseWorker(CompletionStage<?> returned) {
        lost.incrementAndGet();
        CompletionStage<?> unused = returned.whenComplete((result, failure) -> {
            lost.decrementAndGet();
            freeWorker();
        });
    }

    private HttpError overloaded() {
        return new HttpError(Kind.OVERLOADED, "the service has too much " + name + " work; try again shortly");
    }

    boolean hasLostTooMany() {
        return 2 * lost.get() > workerCount;
    }

    String describeLoss() {
        return lost + " of the " + workerCount + " workers for " + name
                + " problems are lost to rules that never returned; mend the rules and restart the service";
    }

    int taken() {
        return placeCount - places.availablePermits();
    }

    int lost() {
        return lost.get();
    }
}
