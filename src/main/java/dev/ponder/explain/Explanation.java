package dev.ponder.explain;

import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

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
        return new Explanation(decision, List.of(Headline.of(decision)), decision.proof());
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
