package dev.ponder.app.server;

import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;

/**
 * One accepted request's place in a lane and, while it computes, its worker. Custom rules call it from a thread of
 * their own, but only while the request's thread waits for them.
 */
final class WorkPermit implements AutoCloseable {
    // A small problem takes under 100 firings. Time would be no measure: on a busy machine everything is slow.
    private static final long QUICK_FIRINGS = 4096;

    private final RequestAdmission admission;
    private volatile Lane lane;
    private volatile boolean hasWorker;

    WorkPermit(RequestAdmission admission) {
        this.admission = admission;
        this.lane = admission.quick;
    }

    /** Waits for a worker, and does some computing with it. */
    <T> T work(Supplier<T> computing) {
        takeWorker();
        try {
            return computing.get();
        } finally {
            freeWorker();
        }
    }

    boolean hasOutgrownItsLane(long firings) {
        return !isCostly() && firings >= QUICK_FIRINGS;
    }

    private boolean isCostly() {
        return lane.equals(admission.costly);
    }

    /** Moves to the costly lane. In the midst of work, that means waiting for one of its workers. */
    void becomeCostly() {
        if (isCostly()) {
            return;
        }
        admission.costly.takePlace();
        boolean working = hasWorker;
        freeWorker();
        lane.leavePlace();
        lane = admission.costly;
        if (working) {
            takeWorker();
        }
    }

    /** Leaves the worker with a rule that has not returned, until it does. */
    void loseWorker(CompletionStage<?> returned) {
        hasWorker = false;
        lane.loseWorker(returned);
    }

    private void takeWorker() {
        lane.takeWorker(admission.patience);
        hasWorker = true;
    }

    private void freeWorker() {
        if (hasWorker) {
            hasWorker = false;
            lane.freeWorker();
        }
    }

    @Override
    public void close() {
        lane.leavePlace();
        admission.left();
    }
}
