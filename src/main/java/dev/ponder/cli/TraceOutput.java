package dev.ponder.cli;

import dev.ponder.trace.TraceEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;

/** Writes a trace as it happens. Each event is flushed, so a run that hangs or is killed leaves all that it did. */
record TraceOutput(Writer out, Style style) implements Consumer<TraceEvent> {
    enum Style {
        TEXT,
        JSON
    }

    @Override
    public void accept(TraceEvent event) {
        try {
            out.write((style == Style.JSON ? event.toJson() : event.toText()) + "\n");
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
