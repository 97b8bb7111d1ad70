package dev.ponder.app.server;

import dev.ponder.internal.drools.RuleCache;
import dev.ponder.limits.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a service is to run.
 *
 * @param port 0 for any that is free
 * @param log a file or a JDBC URL
 * @param limits the most that a request may take
 * @param workers how many problems may be worked on at once, before any has proved costly
 * @param queue how many more requests may wait
 * @param verify whether the referee follows each decision
 * @param packs those to serve, or none for all
 */
public record ServiceSettings(
        String host,
        int port,
        @Nullable String token,
        String log,
        List<Path> rules,
        List<Path> classes,
        Limits limits,
        int workers,
        int queue,
        RuleCache cache,
        boolean verify,
        List<String> packs,
        Trust trust) {
    /** The file of those who may call, and that of the key which signs receipts. */
    public record Trust(@Nullable Path callers, @Nullable Path signingKey) {
        public static final Trust NONE = new Trust(null, null);
    }

    public static final Limits DEFAULT_LIMITS =
            Limits.DEFAULT.withMaxStates(200_000).withTimeout(Duration.ofSeconds(5));
    public static final int DEFAULT_WORKERS =
            Math.max(8, 4 * Runtime.getRuntime().availableProcessors());
    public static final int DEFAULT_QUEUE = 128;

    /** Leaves out the token, and a URL that may hold a password. */
    @Override
    public String toString() {
        return host + ":" + port;
    }
}
