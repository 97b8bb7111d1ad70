package dev.ponder.internal.render;

import dev.ponder.explain.Explanation;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** An explanation as a Graphviz graph: a node for each group of like steps, and an arrow from each premise. */
public final class DotView {
    private static final int LINE_LENGTH = 44;

    /** Lines break only after punctuation, so that a name with spaces in it stays whole. */
    private static final Pattern CLAUSE_END = Pattern.compile("(?<=[,:;.] )");

    /** Graphviz reads no quoted string past 16 KB, and lays out no node past 65,535 points. */
    private static final Pattern LONGEST_LINE = Pattern.compile("(?s).{1,200}");

    private DotView() {}

    public static void write(Explanation explanation, Appendable out) throws IOException {
        out.append("digraph proof {\n");
        out.append(
                "  graph [charset=\"UTF-8\", fontname=\"sans-serif\", fontsize=14, labelloc=t, labeljust=l, ranksep=0.4,\n");
        out.append("         label=" + label(explanation.lead(), 2 * LINE_LENGTH) + "];\n");
        out.append("  node [shape=box, style=rounded, fontname=\"sans-serif\", fontsize=11, margin=\"0.15,0.08\"];\n");
        out.append("  edge [color=\"#777777\", arrowsize=0.7];\n");
        Outline outline = new Outline(explanation);
        for (StepGroup group : outline.groups) {
            List<String> lines = new ArrayList<>(List.of(group.ids() + ". " + group.sentence()));
            lines.addAll(StepNotes.under(group.first(), explanation.decision()));
            lines.add(group.place());
            boolean verdict =
                    group.first().id() == explanation.decision().verdict().id();
            String style =
                    group.first().isGiven() ? ", style=filled, fillcolor=\"#eeeeee\"" : verdict ? ", penwidth=2.5" : "";
            out.append("  s" + group.first().id() + " [label=" + label(lines, LINE_LENGTH) + style + "];\n");
            for (StepGroup premise : outline.premises(group)) {
                out.append(
                        "  s" + premise.first().id() + " -> s" + group.first().id() + ";\n");
            }
        }
        out.append("}\n");
    }

    private static String label(List<String> paragraphs, int lineLength) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            StringBuilder line = new StringBuilder();
            for (String clause : CLAUSE_END.split(Words.printable(paragraph), -1)) {
                if (line.length() > lineLength / 3 && line.length() + clause.length() > lineLength) {
                    addLine(line.toString(), lines);
                    line.setLength(0);
                }
                line.append(clause);
            }
            addLine(line.toString(), lines);
        }
        return lines.isEmpty() ? "\"\"" : String.join(" + ", lines);
    }

    /** In a label, a backslash begins an escape and an ampersand an entity. {@code \l} ends a line, flush left. */
    private static void addLine(String line, List<String> lines) {
        LONGEST_LINE
                .matcher(line.stripTrailing())
                .results()
                .forEach(part -> lines.add('"'
                        + part.group()
                                .replace("\\", "\\\\")
                                .replace("\"", "\\\"")
                                .replace("&", "&amp;") + "\\l\""));
    }
}
