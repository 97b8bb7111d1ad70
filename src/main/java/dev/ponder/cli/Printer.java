package dev.ponder.cli;

import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Writes one decision after another to standard output, in the chosen format. */
final class Printer {
    private final Terminal terminal;
    private final Format format;
    private final boolean steps;
    private boolean first = true;

    /** With {@code steps}, text has the proof as well as the answer. */
    Printer(Terminal terminal, Format format, boolean steps) {
        this.terminal = terminal;
        this.format = format;
        this.steps = steps;
    }

    void print(Explanation explanation) {
        write(out -> {
            if (format == Format.JSON) {
                explanation.decision().writeJson(out);
                out.write('\n');
            } else if (steps) {
                out.write(first ? "" : "\n");
                explanation.writeText(out);
            } else {
                explanation.writeAnswer(out);
            }
        });
        first = false;
    }

    void printLine(String line) {
        write(out -> out.append(line).append('\n'));
    }

    /** Reports a problem of a batch that was not decided. In JSON the error also takes that problem's place. */
    void printError(PonderException e) {
        if (format == Format.JSON) {
            var error = Json.object().put("code", e.code()).put("message", e.getMessage());
            printLine(Json.object().set("error", error).toString());
        }
        terminal.flush();
        terminal.complain(e);
    }

    private interface Output {
        void to(Writer out) throws IOException;
    }

    private void write(Output output) {
        try {
            output.to(terminal.out());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
