package dev.ponder.app.server;

import dev.ponder.app.authoring.ReloadGate;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.io.ClassFiles;
import dev.ponder.internal.limits.Daemons;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.run.RunObserver;
import dev.ponder.internal.text.Words;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The rules in service, kept up with their folders.
 *
 * <p>The folders are read whole at short intervals. File events would miss a swapped link, a replaced folder and a
 * network mount. A change is tried once two readings agree, so that a copy under way is not taken half done, and it is
 * compiled from the very bytes that were read. Old rules need no closing: they go when their last request ends.
 *
 * <p>Each change is tried on a thread of its own, so that the watch goes on, and a newer change can take over.
 */
final class LiveRules implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRules.class);
    private static final long INTERVAL_MILLIS = 400;

    private final List<Path> folders;
    private final List<Path> classPath;
    private final List<String> served;
    private final ServiceMetrics metrics;
    private Consumer<Reasoner> listener = any -> {};
    private final Thread watcher = FullHeap.lasting("ponder-reload").newThread(this::lookUntilClosed);
    private final AtomicInteger lost = new AtomicInteger();
    private volatile State state;
    private volatile @Nullable Loaded loaded;
    private volatile boolean closed;

    /** The only thread that may still put a change live, or refuse it. */
    private @Nullable Thread trial;

    private Reading tried;
    private Reading latest;

    /** The rules in force, and the change that is on disk but was refused, if there is one. */
    record State(
            Reasoner reasoner, Instant loaded, @Nullable Refused refused) {}

    record Refused(Instant time, String cause) {}

    private record Loaded(String stamp, ClassLoader classes) {}

    /** What was in the folders, with a stamp of the classes, or why they could not be read. */
    private record Reading(
            List<RuleFolder> folders,
            String classes,
            @Nullable PonderException failure) {
        boolean isSameAs(Reading other) {
            return String.valueOf(failure).equals(String.valueOf(other.failure))
                    && classes.equals(other.classes)
                    && IntStream.range(0, folders.size())
                            .allMatch(i -> folders.get(i).isSameAs(other.folders.get(i)));
        }
    }

    /** Loads the rules, which must pass what a reload must. */
    LiveRules(ServiceSettings settings, ServiceMetrics metrics) {
        this.folders = settings.rules();
        this.classPath = settings.classes();
        this.served = settings.packs();
        this.metrics = metrics;
        this.tried = read();
        this.latest = tried;
        Reasoner shipped = Reasoner.of(List.of(), ClassFiles.read(List.of()), settings.cache(), settings.limits())
                .withObserver(new RunObserver() {
                    @Override
                    public void abandoned(String where, CompletionStage<?> returned) {
                        lost.incrementAndGet();
                        CompletionStage<?> unused = returned.whenComplete((result, failure) -> lost.decrementAndGet());
                    }
                });
        this.state = goLive(accept(tried, settings.verify() ? shipped.refereed() : shipped), Instant.now());
    }

    /** Tells of the rules that are live now, and of each that go live later. */
    synchronized void tell(Consumer<Reasoner> other) {
        listener = other;
        listener.accept(state.reasoner());
    }

    State live() {
        return state;
    }

    /** Returns how many threads the cases of refused changes still hold. None of them is a request's worker. */
    int lost() {
        return lost.get();
    }

    void watch() {
        if (!folders.isEmpty()) {
            watcher.start();
        }
    }

    private void lookUntilClosed() {
        try {
            while (!closed) {
                Thread.sleep(INTERVAL_MILLIS);
                look();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void look() {
        Reading before = latest;
        latest = read();
        if (latest.isSameAs(before) && !latest.isSameAs(tried)) {
            Reading change = latest;
            handOverTo(Daemons.named("ponder-trial").newThread(() -> tryOut(change)));
            tried = change;
        }
    }

    private synchronized void handOverTo(@Nullable Thread next) {
        if (trial != null) {
            trial.interrupt();
        }
        trial = closed ? null : next;
        if (trial != null) {
            trial.start();
        }
    }

    private void tryOut(Reading change) {
        // Whatever escaped from here would leave the rules stale with nobody told.
        try {
            putLive(accept(change, state.reasoner()));
        } catch (PonderException e) {
            refuse(String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            LOG.debug("The reload broke down", e);
            refuse(e.toString());
        }
    }

    private Reading read() {
        try {
            return new Reading(RuleFolder.read(folders), ClassFiles.stamp(classPath), null);
        } catch (PonderException e) {
            return new Reading(List.of(), "", e);
        } catch (RuntimeException | Error e) {
            return new Reading(List.of(), "", new RuleFailureException("the rules cannot be read: " + e, e));
        }
    }

    private Reasoner accept(Reading reading, Reasoner current) {
        if (reading.failure != null) {
            throw reading.failure;
        }
        requireLiveFolders(current, reading);

        Reasoner next = current.withCatalog(current.catalog()
                .withInstead(reading.folders, classesOf(reading))
                .only(served));
        ReloadGate.require(next);
        return next;
    }

    /** Classes that have not changed keep their loader, and so the packs that have not changed stay compiled. */
    private ClassLoader classesOf(Reading reading) {
        Loaded last = loaded;
        if (last == null || !last.stamp.equals(reading.classes)) {
            last = new Loaded(reading.classes, ClassFiles.read(classPath));
            if (!ClassFiles.stamp(classPath).equals(reading.classes)) {
                throw new RuleFailureException(
                        "the classes changed while they were read; expected them to be left alone for a moment");
            }
            loaded = last;
        }
        return last.classes;
    }

    /** A lost mount looks like a folder that someone emptied. Only the second leaves the packs' subfolders there. */
    private void requireLiveFolders(Reasoner current, Reading reading) {
        List<RuleFolder> live = current.catalog().folders().stream().skip(1).toList();
        for (int i = 0; i < live.size(); i++) {
            for (RuleFile file : live.get(i).files()) {
                if (!reading.folders.get(i).hasSubfolder(file.folder()) && !ShippedHashes.has(file)) {
                    throw new RuleFailureException(
                            folders.get(i).resolve(file.folder())
                                    + ": this folder is gone, and its rules are live; expected it back or, to drop them, there but empty");
                }
            }
        }
    }

    private synchronized void putLive(Reasoner next) {
        if (Thread.currentThread().equals(trial)) {
            listener.accept(next);
            boolean same = refsOf(next).equals(refsOf(state.reasoner()));
            // Taking back a refused change, or editing a case, puts no other rules live.
            state = goLive(next, same ? state.loaded() : Instant.now());
            metrics.reloaded(true);
        }
    }

    private static List<RuleSetRef> refsOf(Reasoner reasoner) {
        return reasoner.packs().stream().map(reasoner::rules).toList();
    }

    private State goLive(Reasoner next, Instant since) {
        metrics.wentLive(next);
        LOG.info(
                "Rules are live: {}",
                Words.printable(Words.and(next.packs().stream()
                        .map(pack -> pack + " " + next.rules(pack).hash())
                        .toList())));
        return new State(next, since, null);
    }

    private synchronized void refuse(String cause) {
        if (Thread.currentThread().equals(trial)) {
            LOG.error("A change to the rules is refused, and the old ones stay live: {}", Words.printable(cause));
            state = new State(state.reasoner(), state.loaded(), new Refused(Instant.now(), cause));
            metrics.reloaded(false);
        }
    }

    @Override
    public void close() {
        closed = true;
        watcher.interrupt();
        handOverTo(null);
    }
}
