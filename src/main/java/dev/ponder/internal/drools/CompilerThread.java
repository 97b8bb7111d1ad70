package dev.ponder.internal.drools;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.limits.Daemons;
import dev.ponder.internal.limits.LimitText;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.text.Words;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Runs Drools' parser and compiler on a thread of their own. They recurse once for each term of an expression, so it has
 * a deep stack. They can also take exponential time and heed no interrupt, so the caller must be able to walk away.
 */
final class CompilerThread {
    /** Only as much of it as is used takes up memory. */
    private static final long STACK_BYTES = 256L << 20;

    private static final Duration LEAST_TIME = Duration.ofSeconds(60);

    /** For what overflows even that. */
    static final String TOO_LONG =
            "an expression is too long for Drools; expected fewer terms, or in ( ... ) for a list of values";

    private CompilerThread() {}

    /** Allows a minute, and a second more for each 1,000 characters. */
    static <T> T run(List<RuleFile> files, Supplier<T> work) {
        return run(
                files,
                LEAST_TIME.plusSeconds(
                        files.stream().mapToLong(file -> file.text().length()).sum() / 1000),
                work);
    }

    static <T> T run(List<RuleFile> files, Duration allowed, Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = new Thread(null, task, "ponder-compile", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(allowed.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw Daemons.causeOf(e);
        } catch (InterruptedException e) {
            throw Budget.interrupted();
        } catch (TimeoutException e) {
            List<String> custom = files.stream()
                    .filter(file -> !ShippedHashes.has(file))
                    .map(RuleFile::path)
                    .toList();
            throw new RuleFailureException((custom.isEmpty() ? "the shipped rules" : Words.or(custom))
                    + ": compiling was stopped at the limit of " + LimitText.of(allowed)
                    + "; expected simpler conditions, with fewer brackets inside one another");
        }
    }
}
