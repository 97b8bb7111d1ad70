package dev.ponder.internal.store;

import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Commits decisions in groups. One thread takes all that arrived during its last commit, so a busy log syncs its disk
 * once for many decisions, and an idle one keeps no decision waiting. When idle it tries the database each second, so
 * that {@link #trouble} is up to date without any traffic.
 */
public final class LogWriter implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LogWriter.class);
    private static final long GROUP_BYTES = 8 << 20;
    private static final long IDLE_MILLIS = 1000;

    /** A larger group shows callers enough to keep every core at work while the next group is given time to gather. */
    private static final int BUSY_GROUP = 4 * Runtime.getRuntime().availableProcessors();

    private static final long GATHERING_NANOS = 2_000_000;

    private final Database database;
    private final Connections connections;
    private final Queue<Waiting> queue = new ArrayDeque<>();
    private final Thread thread;
    private final Lock turn = new ReentrantLock(true);
    private final Queue<RuleHistory.Change> unrecorded = new ConcurrentLinkedQueue<>();

    /** Taken from the queue, and not all answered yet. Only the log's thread uses it. */
    private final List<Waiting> group = new ArrayList<>();

    private boolean closed;
    private volatile @Nullable String trouble;

    /** The durable record that stands for a submission. It is not new if an earlier one had the same idempotency key. */
    public record Appended(RecordHeader header, boolean isNew) {}

    private record Waiting(Submission submission, CompletableFuture<Appended> receipt) {}

    private LogWriter(Database database, Connections connections, ThreadFactory threads) {
        this.thread = threads.newThread(this::run);
        this.database = database;
        this.connections = connections;
    }

    /** Opens a log, and makes or migrates it if need be. Its thread may begin its work again after an error. */
    public static LogWriter open(String location, ThreadFactory threads) {
        return open(Database.at(location), threads);
    }

    public static LogWriter open(Database database, ThreadFactory threads) {
        // Even opening a SQLite file for writing changes it, so one that is not ours is refused first.
        int version = LogReader.versionAt(database);
        database.prepareForWriting();
        Connections connections = new Connections(database, database.forWriting(), 1);
        try {
            Migration.run(database, connections, version);
        } catch (LogException e) {
            connections.close();
            throw e;
        }
        LogWriter writer = new LogWriter(database, connections, threads);
        try {
            writer.purge();
        } catch (LogException e) {
            LOG.error("{}", Words.printable(String.valueOf(e.getMessage())));
        }
        writer.thread.start();
        return writer;
    }

    /** Does a transaction of its own, between two of the groups. */
    <T> T writeAlone(long bytes, Sql.Work<T> work) {
        turn.lock();
        try {
            return connections.write(bytes, connection -> {
                // A newer release that shares the log may have changed its tables since.
                Schema.requireKnown(database, connection);
                return work.on(connection);
            });
        } finally {
            turn.unlock();
        }
    }

    /** Finishes any erasure whose bytes may still be in the files, even one that a kill cut short. Decisions wait meanwhile. */
    void purge() {
        turn.lock();
        try {
            long last = connections.withNoDeadline(
                    "rid of the bytes of its erased records (erase again to finish that)", connection -> {
                        long erasure = Sql.number(
                                connection, "SELECT max(number) FROM ponder_unfinished WHERE work = 'purge'");
                        if (erasure > 0) {
                            database.purge(connection);
                        }
                        return erasure;
                    });
            if (last > 0) {
                writeAlone(0, connection -> {
                    Sql.update(connection, "DELETE FROM ponder_unfinished WHERE work = 'purge' AND number <= ?", last);
                    return last;
                });
            }
        } finally {
            turn.unlock();
        }
    }

    /** Has the next commit that succeeds record that some packs' rules have gone live. */
    public synchronized void noteLive(PackCatalog catalog, List<LoadedPack> packs) {
        packs.forEach(pack -> unrecorded.add(RuleHistory.Change.of(catalog, pack)));
        notifyAll();
    }

    /** Opens the same log for reading, with connections of its own, so that readers never hold a write up. */
    public LogReader openReader() {
        return new LogReader(database, Schema.VERSION);
    }

    /**
     * Returns once the decision is durable. The caller limits how many threads wait here.
     *
     * @throws LogException if that is not certain
     */
    public Appended append(Submission submission) {
        Waiting waiting = new Waiting(submission, new CompletableFuture<>());
        synchronized (this) {
            if (closed) {
                throw new LogException(database.name() + ": the log is closed");
            }
            queue.add(waiting);
            notifyAll();
        }
        try {
            return waiting.receipt.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof LogException cause ? cause : e;
        }
    }

    /** Returns why the last attempt to write failed, if it did. */
    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    private void run() {
        if (!group.isEmpty()) {
            // The thread is beginning again, since an error kept it even from saying that a commit had failed.
            fail(new LogException(database.name() + ": the log cannot be written: there was no memory left"));
        }
        while (takeGroup()) {
            commit();
            if (group.size() > BUSY_GROUP) {
                // A commit costs several times what a record does, so fewer of them leave more time for deciding.
                LockSupport.parkNanos(GATHERING_NANOS);
            }
        }
    }

    /** Takes an empty group after an idle second. Returns false once the log is closed and nothing waits. */
    @SuppressWarnings("WaitNotInLoop") // Waking early only brings the next try of the database forward.
    private synchronized boolean takeGroup() {
        group.clear();
        try {
            if (queue.isEmpty() && !closed && (unrecorded.isEmpty() || trouble != null)) {
                wait(IDLE_MILLIS);
            }
        } catch (InterruptedException e) {
            closed = true;
        }
        for (long bytes = 0; bytes < GROUP_BYTES && !queue.isEmpty(); ) {
            group.add(queue.element());
            bytes += queue.remove().submission.decision().length();
        }
        return !closed || !group.isEmpty() || (!unrecorded.isEmpty() && trouble == null);
    }

    private void commit() {
        try {
            long bytes = group.stream()
                    .mapToLong(waiting -> waiting.submission.decision().length())
                    .sum();
            List<RuleHistory.Change> changes = List.copyOf(unrecorded);
            List<Appended> receipts = writeAlone(bytes, connection -> {
                Appender appender = new Appender(connection);
                for (RuleHistory.Change change : changes) {
                    change.write(connection, appender);
                }
                if (group.isEmpty() && trouble != null) {
                    appender.rehearse();
                }
                return appender.append(group.stream().map(Waiting::submission).toList());
            });
            changes.forEach(any -> unrecorded.remove());
            if (trouble != null) {
                LOG.info("The log can be written again");
                trouble = null;
            }
            for (int i = 0; i < group.size(); i++) {
                group.get(i).receipt.complete(receipts.get(i));
            }
        } catch (RuntimeException | Error e) {
            fail(
                    e instanceof LogException known
                            ? known
                            : new LogException(database.name() + ": the log cannot be written: " + e, e));
        }
    }

    private void fail(LogException failure) {
        String message = String.valueOf(failure.getMessage());
        if (trouble == null) {
            LOG.error("{}", Words.printable(message));
        }
        trouble = message;
        group.forEach(waiting -> waiting.receipt.completeExceptionally(failure));
    }

    /** Commits all that is waiting, and then closes the log. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        connections.close();
    }
}
