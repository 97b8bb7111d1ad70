package dev.ponder.explain;

import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A decision told for a person: the answer first, and then the steps behind it.
 *
 * @param lead the answer, in one or more sentences
 * @param steps the part of the decision's proof that the answer rests on
 */
public record Explanation(Decision decision, List<String> lead, List<Step> steps) {
    public Explanation {
        lead = List.copyOf(lead);
        steps = List.copyOf(steps);
    }

    /** Explains a whole decision. */
    public static Explanation of(Decision decision) {
        return new Explanation(decision, Headline.of(decision), decision.proof());
    }

    /**
     * Gives only the steps that something rests on.
     *
     * @param subject a coin ({@code K}), a coin with a weight ({@code L:heavy}), amounts ({@code 4,4,0}), a step
     *     ({@code step:5}), or a type or value in the answer of a deduction pack that is only DRL
     * @throws BadInputException if the decision has no such thing
     */
    public static Explanation why(Decision decision, String subject) {
        return new Why(decision).explain(Subject.of(subject, decision));
    }

    /** Like {@link #whyNot(Decision, String, Ponder)}, with the shipped rules for a question about amounts. */
    public static Explanation whyNot(Decision decision, String subject) {
        return whyNot(decision, subject, Ponder.builder().lazily().build());
    }

    /**
     * Says what rules a coin out, or whether amounts can be reached. Only a question about amounts uses the reasoner: it
     * takes a search, whose decision is the one that the explanation then has.
     *
     * @throws BadInputException if the decision has no such thing, or if a search is needed and the reasoner's rules are
     *     not those that made the decision
     */
    public static Explanation whyNot(Decision decision, String subject, Ponder ponder) {
        Subject asked = Subject.of(subject, decision);
        if (asked instanceof Subject.Coin coin) {
            return new WhyNotCoin(decision, new Proof(decision)).explain(coin);
        }
        if (asked instanceof Subject.Amounts amounts) {
            return WhyNotAmounts.explain(decision, amounts, ponder);
        }
        if (asked instanceof Subject.Mention) {
            throw new BadInputException(
                    "a pack that is only DRL has no why-not; expected --why, or --trace for all that fired");
        }
        throw new BadInputException("a step of the proof has no why-not; expected a coin, COIN:WEIGHT or amounts");
    }

    /** Internal. Answers the question that is not null, or explains the whole decision if neither is asked. */
    public static Explanation asked(
            Decision decision, @Nullable String why, @Nullable String whyNot, Supplier<Ponder> ponder) {
        if (why != null) {
            return why(decision, why);
        }
        return whyNot == null ? of(decision) : whyNot(decision, whyNot, ponder.get());
    }

    /** Returns this explanation with a warning if its decision is plainly broken. Only the checker finds subtler faults. */
    public Explanation withWarningIfBroken() {
        return Proof.hangsTogether(decision)
                ? this
                : withNote("Warning: this decision's parts do not fit together; ponder verify says where.");
    }

    boolean isWhole() {
        return steps.size() == decision.proof().size();
    }

    /** Returns this explanation with one more sentence after its answer. */
    public Explanation withNote(String sentence) {
        return new Explanation(
                decision, Stream.concat(lead.stream(), Stream.of(sentence)).toList(), steps);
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
        HtmlPage page = new HtmlPage(out);
        page.add(this);
        page.finish();
    }

    /** Writes one line of JSON: the {@code lead}, and the {@code steps} as a decision has them. */
    public void writeJson(Appendable out) throws IOException {
        out.append("{\"lead\":" + Json.texts(lead) + ",\"steps\":[");
        for (int i = 0; i < steps.size(); i++) {
            out.append(i == 0 ? "" : ",").append(steps.get(i).toJson().toString());
        }
        out.append("]}");
    }

    /** Returns what {@link #writeText} writes. */
    public String toText() {
        StringBuilder text = new StringBuilder();
        try {
            writeText(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
