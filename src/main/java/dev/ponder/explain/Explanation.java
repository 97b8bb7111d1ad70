package dev.ponder.explain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.render.DotView;
import dev.ponder.internal.render.HtmlPage;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.render.TextView;
import dev.ponder.internal.render.WhyNotJson;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A decision told for a person: the answer first, and then the steps behind it.
 *
 * @param lead the answer, in one or more sentences
 * @param steps the part of the decision's proof that the answer rests on
 * @param withChecks whether the text has each step's checks too
 * @param whyNot what kept rules from giving something, if that was asked
 */
public record Explanation(
        Decision decision,
        List<String> lead,
        List<Step> steps,
        boolean withChecks,
        @Nullable WhyNot whyNot) {
    /** For the plain telling of some steps. */
    public Explanation(Decision decision, List<String> lead, List<Step> steps) {
        this(decision, lead, steps, false, null);
    }

    public Explanation {
        lead = List.copyOf(lead);
        steps = List.copyOf(steps);
    }

    /** Explains a whole decision. */
    public static Explanation of(Decision decision) {
        return Packs.explainer(decision).whole();
    }

    /**
     * Gives only the steps that something rests on.
     *
     * @param subject a coin ({@code K}), a coin with a weight ({@code L:heavy}), amounts ({@code 4,4,0}), a step
     *     ({@code step:5}), or a type or value in the answer of a deduction pack that is only DRL
     * @throws BadInputException if the decision has no such thing
     */
    public static Explanation why(Decision decision, String subject) {
        return Packs.explainer(decision).why(subject);
    }

    /** Like {@link #whyNot(Decision, String, Ponder)}, with the shipped rules for a question about amounts. */
    public static Explanation whyNot(Decision decision, String subject) {
        return whyNot(decision, subject, Ponder.builder().lazily().build());
    }

    /**
     * Says what rules a coin out, whether amounts can be reached, or what kept your own rules from giving something. All but the
     * first run the rules again, and the explanation then has the steps of that run.
     *
     * @throws BadInputException if the decision has no such thing, or if a run is needed and the reasoner's rules are
     *     not those that made the decision
     */
    public static Explanation whyNot(Decision decision, String subject, Ponder ponder) {
        return ponder.whyNot(decision, subject);
    }

    /** Returns this explanation with a warning if its decision is plainly broken. Only the checker finds subtler faults. */
    public Explanation withWarningIfBroken() {
        // Why not has the steps of another run.
        return (whyNot != null
                        || (ProofIndex.hangsTogether(decision)
                                && Packs.explainer(decision).answerFitsVerdict()))
                ? this
                : withNote("Warning: this decision's parts do not fit together; ponder verify says where.");
    }

    /** Returns this explanation with one more sentence after its answer. */
    public Explanation withNote(String sentence) {
        return new Explanation(
                decision, Stream.concat(lead.stream(), Stream.of(sentence)).toList(), steps, withChecks, whyNot);
    }

    /** Writes the answer alone, with the moves if it is a plan. */
    public void writeAnswer(Appendable out) throws IOException {
        TextView.writeAnswer(this, out);
    }

    /** Writes the answer and the steps, like ones together, each with its rule's place. */
    public void writeText(Appendable out) throws IOException {
        TextView.writeSteps(this, out);
    }

    /** Writes a Graphviz graph of the steps. Save it as UTF-8. */
    public void writeDot(Appendable out) throws IOException {
        DotView.write(this, out);
    }

    /** Writes one HTML page that needs no other file. Save it as UTF-8. */
    public void writeHtml(Appendable out) throws IOException {
        HtmlPage page = new HtmlPage(out, Packs::draw);
        page.add(this);
        page.finish();
    }

    /** Writes one line of JSON: the {@code lead}, and the {@code steps} as a decision has them, and any {@link WhyNot}. */
    public void writeJson(Appendable out) throws IOException {
        out.append("{\"lead\":" + Json.texts(lead) + ",\"steps\":[");
        for (int i = 0; i < steps.size(); i++) {
            out.append(i == 0 ? "" : ",").append(steps.get(i).toJson().toString());
        }
        out.append("]");
        if (whyNot != null) {
            for (Map.Entry<String, JsonNode> field : WhyNotJson.of(whyNot).properties()) {
                out.append(",\"" + field.getKey() + "\":" + field.getValue());
            }
        }
        out.append("}");
    }

    /** Returns what {@link #writeText} writes. */
    public String toText() {
        StringBuilder text = new StringBuilder();
        Uncheck.accept(this::writeText, text);
        return text.toString();
    }
}
