package dev.ponder.app.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import dev.ponder.trace.TraceEvent;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that ask for a trace. A file has an option of its own, so that an input is never taken for one. */
final class TraceOptions {
    enum Style {
        TEXT,
        JSON
    }

    @Option(names = "--trace", scope = INHERIT, order = 22)
    private boolean trace;

    @Option(names = "--trace-file", scope = INHERIT, order = 23, paramLabel = "FILE")
    private @Nullable Path file;

    @Option(names = "--trace-format", scope = INHERIT, order = 24, paramLabel = "text|json")
    private @Nullable Style style;

    private @Nullable Writer opened;

    boolean isWanted() {
        return trace || file != null || style != null;
    }

    boolean goesToStandardError() {
        return isWanted() && file == null;
    }

    /** Opens the trace, if one was asked for. Each event is flushed, so a run that hangs or is killed leaves all that it did. */
    Optional<Consumer<TraceEvent>> open(Terminal terminal, boolean jsonOutput) {
        if (!isWanted()) {
            return Optional.empty();
        }
        boolean json = jsonOutput || String.valueOf(file).matches("(?is).*\\.(jsonl?|ndjson)");
        Style chosen = style != null ? style : json ? Style.JSON : Style.TEXT;
        opened = file == null ? null : OutputFile.TRACE.create(file);
        Writer out = opened == null ? terminal.strictErr : opened;
        return Optional.of(event ->
                Uncheck.run(() -> out.append((chosen == Style.JSON ? event.toJson() : event.toText()) + "\n")
                        .flush()));
    }

    void close() throws IOException {
        if (opened != null) {
            opened.close();
        }
    }
}
