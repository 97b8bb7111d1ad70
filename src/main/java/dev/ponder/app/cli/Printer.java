package dev.ponder.app.cli;

import dev.ponder.decision.Decision;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.render.Format;
import dev.ponder.internal.render.HtmlPage;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.Writer;
import org.apache.commons.io.function.Uncheck;

/** Writes one decision after another to standard output, in the chosen format. */
final class Printer {
    /** A longer one is written as a stream, and never held as text. */
    private static final int SHORT_PROOF = 1000;

    private final Terminal terminal;
    private final Format format;
    private final Detail detail;
    private final HtmlPage page;
    private boolean first = true;

    /** How much text and JSON say. Pictures always have the steps. */
    enum Detail {
        /** The answer in text; the decision in JSON. */
        ANSWER,
        /** The answer and the steps in text; the decision in JSON. */
        STEPS,
        /** The answer and the steps in both. */
        EXPLANATION
    }

    Printer(Terminal terminal, Format format, Detail detail) {
        this.terminal = terminal;
        this.format = format;
        this.detail = detail;
        this.page = new HtmlPage(terminal.out, Packs::draw);
    }

    /** Does as much of the printing as can be done out of turn and on any thread, and returns the rest. */
    Runnable prepare(Decision decision) {
        if (format == Format.JSON
                && detail != Detail.EXPLANATION
                && decision.proof().size() <= SHORT_PROOF) {
            String json = decision.toJson();
            return () -> printLine(json);
        }
        Explanation explanation = Explanation.of(decision);
        return () -> print(explanation);
    }

    void print(Explanation explanation) {
        Uncheck.run(() -> write(explanation, terminal.out));
        first = false;
    }

    private void write(Explanation explanation, Writer out) throws IOException {
        if (format == Format.HTML) {
            page.add(explanation);
        } else if (isText() && detail == Detail.ANSWER) {
            explanation.writeAnswer(out);
        } else if (isJson() && detail != Detail.EXPLANATION) {
            explanation.decision().writeJson(out);
            out.write('\n');
        } else {
            format.write(explanation, out.append(isText() && !first ? "\n" : ""));
        }
    }

    void print(Report report) {
        if (isJson()) {
            printLine(report.toJson().toString());
        } else {
            report.lines().forEach(line -> printLine(Words.printable(line.replace("\t", "    "))));
        }
    }

    void printLine(String line) {
        Uncheck.run(() -> terminal.out.append(line).append('\n'));
    }

    /** Reports a problem of a batch that was not decided, and returns its exit code. In JSON it takes its place. */
    int printError(PonderException e) {
        if (format == Format.JSON) {
            printLine(Json.error(e).toString());
        }
        return terminal.report(e);
    }

    boolean isText() {
        return format == Format.TEXT;
    }

    boolean isJson() {
        return format == Format.JSON;
    }

    /** Ends the output, which matters for a page. */
    void finish() {
        Uncheck.run(page::finish);
    }
}
