package dev.ponder.app.cli;

import dev.ponder.app.store.LogFilter;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick records out of the log. */
final class FilterOptions {
    @Option(names = "--pack", order = 1, paramLabel = "PACK")
    private @Nullable String pack;

    @Option(names = "--status", order = 2, paramLabel = "STATUS")
    private @Nullable String status;

    @Option(names = "--rule", order = 3, paramLabel = "NAME")
    private @Nullable String rule;

    @Option(names = "--since", order = 4, paramLabel = "TIME")
    private @Nullable Instant since;

    LogFilter filter() {
        return new LogFilter(pack, status, rule, since);
    }
}
