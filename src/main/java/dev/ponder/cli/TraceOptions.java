package dev.ponder.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that ask for a trace. A file has an option of its own, so that an input is never taken for one. */
final class TraceOptions {
    @Option(names = "--trace", scope = INHERIT, order = 22, description = "Stream every firing to standard error.")
    private boolean trace;

    @Option(
            names = "--trace-file",
            scope = INHERIT,
            order = 23,
            paramLabel = "FILE",
            description = "Stream every firing to a file.")
    private @Nullable Path file;

    @Option(
            names = "--trace-format",
            scope = INHERIT,
            order = 24,
            paramLabel = "text|json",
            description = "The trace's format (json for a .jsonl file or with --format json).")
    private TraceOutput.@Nullable Style style;

    private @Nullable Writer opened;

    boolean isWanted() {
        return trace || file != null || style != null;
    }

    boolean goesToStandardError() {
        return isWanted() && file == null;
    }

    /** Opens the trace, if one was asked for. */
    Optional<TraceOutput> open(Terminal terminal, boolean jsonOutput) {
        if (!isWanted()) {
            return Optional.empty();
        }
        boolean json = jsonOutput || String.valueOf(file).matches("(?is).*\\.(jsonl?|ndjson)");
        TraceOutput.Style chosen = style != null ? style : json ? TraceOutput.Style.JSON : TraceOutput.Style.TEXT;
        opened = file == null ? null : OutputFile.TRACE.create(file);
        return Optional.of(new TraceOutput(opened == null ? terminal.strictErr() : opened, chosen));
    }

    void close() throws IOException {
        if (opened != null) {
            opened.close();
        }
    }
}
