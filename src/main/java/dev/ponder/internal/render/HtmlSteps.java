package dev.ponder.internal.render;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** An explanation's steps in HTML. Each unfolds to its rule, its premises and the facts as they were recorded. The prefix keeps the anchors of several explanations on one page apart. */
record HtmlSteps(Decision decision, Outline outline, String prefix) {
    private static final int MOST_FACTS = 100;

    void write(Appendable out) throws IOException {
        out.append(outline.groups.isEmpty() ? "" : "<h2>Steps</h2>\n");
        for (StepGroup group : outline.groups) {
            out.append(group(group).toString());
        }
    }

    private Markup group(StepGroup group) {
        RuleRef rule = group.first().rule();
        return Markup.of(
                """
                <details id="{}{}">
                <summary><span class="id">{}</span><span class="says">{}{}</span><code>{}</code></summary>
                <dl>
                {}{}{}<dt class="recorded">Recorded</dt><dd class="recorded"><ul>{}</ul></dd>
                </dl>
                </details>
                """,
                prefix,
                group.first().id(),
                group.ids(),
                group.sentence(),
                Markup.all(StepNotes.under(group.first(), decision).stream()
                        .map(note -> Markup.of("<small>{}</small>", note))),
                group.place(),
                rule == null ? Markup.NONE : Markup.of("<dt>Rule</dt><dd>{}</dd>\n", rule.name()),
                premises(outline.premises(group)),
                firings(group.first().fact().at("/search/fired")),
                facts(group.steps()));
    }

    private Markup premises(List<StepGroup> premises) {
        String link = "<a href=\"#{}{}\">{}</a> {}";
        return row(
                "Rests on",
                premises,
                each -> Markup.of(link, prefix, each.first().id(), each.ids(), each.sentence()));
    }

    private static Markup firings(JsonNode fired) {
        return row(
                "Fired",
                fired.properties(),
                rule -> Markup.of(
                        "{}: {}", rule.getKey(), Words.count(rule.getValue().asLong(), "time")));
    }

    /** Returns a labelled list, or nothing if it would be empty. */
    private static <T> Markup row(String label, Collection<T> items, Function<T, Markup> show) {
        Markup list = Markup.all(items.stream().map(item -> Markup.of("<li>{}</li>", show.apply(item))));
        return items.isEmpty() ? Markup.NONE : Markup.of("<dt>{}</dt><dd><ul>{}</ul></dd>\n", label, list);
    }

    private static Markup facts(List<Step> steps) {
        Markup shown = Markup.all(steps.stream()
                .limit(MOST_FACTS)
                .map(step -> Markup.of(
                        "<li>Step {}: <code>{}</code>{}{}</li>",
                        step.id(),
                        FactText.of(step.fact()),
                        step.from().isEmpty() ? "" : " from " + Words.and(step.from()),
                        Markup.all(Stream.concat(
                                step.checks().stream()
                                        .map(check -> Markup.of("<br>It found that <code>{}</code>", check)),
                                step.absent().stream()
                                        .map(absent -> Markup.of("<br>There was no <code>{}</code>", absent)))))));
        return steps.size() <= MOST_FACTS
                ? shown
                : Markup.of(
                        "{}<li>and {} more, in the decision's JSON</li>",
                        shown,
                        Words.number(steps.size() - MOST_FACTS));
    }
}
