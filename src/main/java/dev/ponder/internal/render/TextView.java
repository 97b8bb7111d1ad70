package dev.ponder.internal.render;

import static dev.ponder.internal.text.Words.printable;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Step;
import dev.ponder.explain.Explanation;
import java.io.IOException;
import java.util.List;

/** An explanation as plain text. Steps are numbered by their ids in the proof. */
public final class TextView {
    private static final int WIDEST_ALIGNED = 96;

    private TextView() {}

    /** Writes the answer and, for a plan, its moves. */
    public static void writeAnswer(Explanation explanation, Appendable out) throws IOException {
        writeLead(explanation, out);
        JsonNode moves = explanation.decision().answer().path("moves");
        int digits = String.valueOf(moves.size()).length();
        for (int i = 0; i < moves.size(); i++) {
            String number = String.valueOf(i + 1);
            out.append(i == 0 ? "\n" : "").append(" ".repeat(2 + digits - number.length()));
            out.append(number + ". " + printable(moves.get(i).path("text").asText()) + "\n");
        }
    }

    /** Writes the answer, and then the steps with their rules' places. */
    public static void writeSteps(Explanation explanation, Appendable out) throws IOException {
        writeLead(explanation, out);
        List<StepGroup> groups = StepGroup.of(explanation.steps(), explanation.decision());
        int idWidth =
                groups.stream().mapToInt(group -> group.ids().length()).max().orElse(0);
        int textWidth = groups.stream()
                .mapToInt(group -> width(printable(group.sentence())))
                .filter(width -> width <= WIDEST_ALIGNED)
                .max()
                .orElse(0);
        out.append(groups.isEmpty() ? "" : "\n");
        String indent = " ".repeat(idWidth + 4);
        for (StepGroup group : groups) {
            String sentence = printable(group.sentence());

            out.append(" ".repeat(2 + idWidth - group.ids().length()) + group.ids() + ". " + sentence)
                    .append(" ".repeat(2 + Math.max(0, textWidth - width(sentence))))
                    .append(printable(group.place()))
                    .append('\n');
            for (Step step : explanation.withChecks() ? group.steps() : List.<Step>of()) {
                if (!step.checks().isEmpty()) {
                    out.append(indent + (group.steps().size() > 1 ? "Step " + step.id() + " found" : "It found")
                            + " that " + printable(String.join("; ", step.checks())) + ".\n");
                }
            }
            for (String note : StepNotes.under(group.first(), explanation.decision())) {
                out.append(indent + printable(note) + "\n");
            }
        }
    }

    private static void writeLead(Explanation explanation, Appendable out) throws IOException {
        for (String sentence : explanation.lead()) {
            out.append(printable(sentence)).append('\n');
        }
    }

    /** Returns how many columns of a terminal some text takes; East Asian scripts take two a character. */
    public static int width(String text) {
        return text.codePoints()
                .map(c -> (c >= 0x2e80 && c <= 0xd7a3) || (c >= 0xff01 && c <= 0xff60) || c >= 0x1f300 ? 2 : 1)
                .sum();
    }
}
