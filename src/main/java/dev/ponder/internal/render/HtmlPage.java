package dev.ponder.internal.render;

import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.io.Resources;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** One HTML file with one or more explanations in it. It has no script, and loads nothing. */
public final class HtmlPage {
    private static final int MOST_FIGURES = 200;

    private final Appendable out;
    private final Function<Explanation, Markup> draw;
    private int explanations;

    /** Each pack draws its own pictures. */
    public HtmlPage(Appendable out, Function<Explanation, Markup> draw) {
        this.out = out;
        this.draw = draw;
    }

    public void add(Explanation explanation) throws IOException {
        Decision decision = explanation.decision();
        List<String> lead = explanation.lead();
        if (explanations++ == 0) {
            begin(lead.get(0));
        }
        Markup pictures = draw.apply(explanation);
        Markup notes = Markup.all(lead.stream().skip(1).map(note -> Markup.of("<p>{}</p>\n", note)));
        String size = lead.get(0).length() > 200 ? "long" : "short";
        out.append(Markup.of("<article>\n<h1 class=\"{}\">{}</h1>\n{}{}", size, lead.get(0), notes, pictures)
                .toString());
        new HtmlSteps(
                        decision,
                        new Outline(explanation),
                        explanations == 1 ? "step-" : "decision-" + explanations + "-step-")
                .write(out);
        out.append(Markup.of("<footer>{}</footer>\n</article>\n", provenance(decision))
                .toString());
    }

    /** Ends the page, if anything was added to it. */
    public void finish() throws IOException {
        out.append(explanations == 0 ? "" : "</main>\n</body>\n</html>\n");
    }

    private void begin(String title) throws IOException {
        out.append(Markup.of("""
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>{}</title>
                <style>
                """, Words.shorten(title)).toString());
        out.append(Resources.text(HtmlPage.class, "page.css"));
        out.append("</style>\n</head>\n<body>\n<main>\n");
    }

    private static Markup provenance(Decision decision) {
        RuleSetRef rules = decision.rules();
        String custom = rules.custom().isEmpty() ? "" : " Custom: " + Words.and(rules.custom()) + ".";
        List<String> off = rules.off().stream().map(name -> '"' + name + '"').toList();
        String how = rules.isShipped()
                ? ", as shipped."
                : "." + custom + (off.isEmpty() ? "" : " Off: " + Words.and(off) + ".");
        return Markup.of(
                "Decided by Ponder with the pack {}, rules <code>{}</code>{}", decision.pack(), rules.hash(), how);
    }

    /** Returns a headed row of figures. Past a few hundred, more of them would only slow the page down. */
    public static <T> Markup figures(String heading, List<T> things, Function<T, Markup> draw) {
        if (things.isEmpty()) {
            return Markup.NONE;
        }
        int undrawn = things.size() - MOST_FIGURES;
        return Markup.of(
                "<h2>{}</h2>\n<div class=\"figures\">\n{}</div>\n{}",
                heading,
                Markup.all(things.stream().limit(MOST_FIGURES).map(draw)),
                undrawn > 0 ? Markup.of("<p>{} more are not drawn.</p>\n", Words.number(undrawn)) : Markup.NONE);
    }
}
