package dev.ponder.testing;

import dev.ponder.app.server.Service;
import dev.ponder.app.server.ServiceSettings;
import dev.ponder.internal.drools.RuleCache;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;

/** Starts services in this JVM, on loopback. Their time limit is out of reach, so that a slow machine does not meet it. */
public final class Services {
    private Services() {}

    /** The log is {@code ponder.db} in the folder. */
    public static Service start(Path folder, Path... rules) {
        return start(folder, null, 8, 128, rules);
    }

    public static Service start(String log, Path... rules) {
        return start(log, List.of(), rules);
    }

    public static Service start(Path folder, String token, int workers, int queue, Path... rules) {
        return start(folder.resolve("ponder.db").toString(), token, workers, queue, List.of(), rules);
    }

    public static Service start(String log, List<Path> classes, Path... rules) {
        return start(log, null, 8, 128, classes, rules);
    }

    private static Service start(String log, String token, int workers, int queue, List<Path> classes, Path... rules) {
        return Service.start(new ServiceSettings(
                "127.0.0.1",
                0,
                token,
                log,
                List.of(rules),
                classes,
                ServiceSettings.DEFAULT_LIMITS.withTimeout(Duration.ofMinutes(2)),
                workers,
                queue,
                RuleCache.BUILT_IN,
                false,
                List.of(),
                ServiceSettings.Trust.NONE));
    }

    public static Service start(
            String log, String token, List<String> packs, ServiceSettings.Trust trust, Path... rules) {
        return Service.start(new ServiceSettings(
                "127.0.0.1",
                0,
                token,
                log,
                List.of(rules),
                List.of(),
                ServiceSettings.DEFAULT_LIMITS.withTimeout(Duration.ofMinutes(2)),
                8,
                128,
                RuleCache.BUILT_IN,
                false,
                packs,
                trust));
    }

    /** Waits for something that must come about. The bound is only there to end a test that has failed. */
    public static void eventually(Callable<Boolean> condition) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .until(condition);
    }
}
