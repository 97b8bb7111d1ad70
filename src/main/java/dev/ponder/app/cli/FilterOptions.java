package dev.ponder.app.cli;

import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogSearch;
import dev.ponder.internal.store.RecordHeader;
import dev.ponder.log.LogFilter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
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

    @Option(names = "--fired", order = 4, paramLabel = "NAME")
    private @Nullable String fired;

    @Option(names = "--concluded", order = 5, paramLabel = "TYPE")
    private @Nullable String concluded;

    @Option(names = "--caller", order = 6, paramLabel = "NAME")
    private @Nullable String caller;

    @Option(names = "--subject", order = 7, paramLabel = "X")
    private @Nullable String subject;

    @Option(names = "--since", order = 8, paramLabel = "TIME")
    private @Nullable Instant since;

    @Option(names = "--until", order = 9, paramLabel = "TIME")
    private @Nullable Instant until;

    @Option(names = "--rule-set", order = 10, paramLabel = "HASH")
    private @Nullable String ruleSet;

    /** A {@code --rules} that is a hash is the filter of that name in the service, and no folder. */
    LogFilter filter(PonderCommand shared) {
        List<Path> hashes = shared.ruleFolders.stream()
                .filter(name -> name.toString().matches("sha256:.*|\\p{XDigit}{6,}") && !Files.isDirectory(name))
                .toList();
        shared.ruleFolders.removeAll(hashes);
        return new LogFilter(
                pack,
                status,
                rule,
                fired,
                concluded,
                caller,
                subject,
                hashes.isEmpty() ? ruleSet : hashes.get(0).toString(),
                since,
                until);
    }

    /** Whoever asks for all about a subject would not want some left out unsaid. */
    static void remarkOnFailures(LogFilter filter, LogReader log, Terminal terminal) {
        if (filter.subject() != null
                && filter.status() == null
                && !log.before(Long.MAX_VALUE, LogSearch.of(filter.withStatus(RecordHeader.FAILED)), 1)
                        .isEmpty()) {
            terminal.remark("there are failed attempts about this subject too; --status failed finds them");
        }
    }
}
