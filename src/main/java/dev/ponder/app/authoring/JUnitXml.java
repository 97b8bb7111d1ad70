package dev.ponder.app.authoring;

import dev.ponder.app.authoring.CaseResult.Status;
import dev.ponder.internal.render.Markup;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes the results of cases as the XML that CI servers read: a suite for each pack. A changed case is skipped. */
public final class JUnitXml {
    private static final String SUITE =
            "\n  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\">{}\n  </testsuite>";
    private static final String CASE =
            "\n    <testcase name=\"{}\" classname=\"{}\" file=\"{}\" line=\"{}\">{}</testcase>";

    private JUnitXml() {}

    /** The writer must encode UTF-8, and is left open. */
    public static void write(List<CaseReport> runs, Writer out) throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>"
                + Markup.all(runs.stream().map(JUnitXml::suite)) + "\n</testsuites>\n");
    }

    private static Markup suite(CaseReport run) {
        Markup cases = Markup.all(run.results().stream().map(JUnitXml::testCase));
        long failed = run.countOf(Status.FAILED);
        return Markup.of(SUITE, run.pack(), run.results().size(), failed, run.countOf(Status.CHANGED), cases);
    }

    private static Markup testCase(CaseResult result) {
        RuleCase each = result.ruleCase();
        String path = each.file().path();
        String tag = result.status() == Status.FAILED ? "failure" : "skipped";
        Markup rest = Markup.all(result.differences().stream().skip(1).map(more -> Markup.of("\n{}", more)));
        Markup why = Markup.all(result.differences().stream()
                .limit(1)
                .map(first -> Markup.of("<{} message=\"{}\">{}{}</{}>", tag, first, first, rest, tag)));
        String dotted = path.replaceFirst("\\.\\w+$", "").replace('/', '.');
        int line = each.source().line("");
        return Markup.of(CASE, each.name(), dotted, path, line, why);
    }
}
