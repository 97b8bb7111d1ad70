package dev.ponder.cli;

import dev.ponder.log.LogFilter;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that pick records out of the log. */
final class FilterOptions {
    @Option(names = "--pack", order = 1, paramLabel = "PACK", description = "Only this pack's decisions.")
    private @Nullable String pack;

    @Option(names = "--status", order = 2, paramLabel = "STATUS", description = "Only answers with this status.")
    private @Nullable String status;

    @Option(names = "--rule", order = 3, paramLabel = "NAME", description = "Only decisions that used this rule.")
    private @Nullable String rule;

    @Option(
            names = "--since",
            order = 4,
            paramLabel = "TIME",
            converter = Time.class,
            description = "Only from a day (UTC) or time on: 2026-12-25, 2026-12-25T09:30:00+01:00.")
    private @Nullable Instant since;

    LogFilter filter() {
        return new LogFilter(pack, status, rule, since);
    }

    static final class Time implements ITypeConverter<Instant> {
        @Override
        public Instant convert(String text) {
            return Converters.read(text, LogFilter::time);
        }
    }
}
