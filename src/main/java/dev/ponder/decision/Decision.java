package dev.ponder.decision;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.internal.json.Field;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.StringBuilderWriter;

/**
 * An answer with its proof. It holds no path, and no clock time but its problem's {@code asOf}, so the same problem and rules give the same bytes.
 *
 * @param problem the input as understood, with defaults filled in
 * @param proof the steps that the answer rests on; the last one is the verdict
 */
public record Decision(String pack, RuleSetRef rules, JsonNode problem, JsonNode answer, List<Step> proof) {
    /** The version of the JSON form, but for a decision in which one step's fact points at another's. */
    public static final int FORMAT = 1;

    /** The version of the JSON form for such a decision. */
    public static final int FORMAT_WITH_POINTERS = 2;

    public Decision {
        proof = List.copyOf(proof);
    }

    /**
     * Reads a saved decision. Whether it is true is for the checker to say.
     *
     * @throws BadInputException if the JSON is not a decision, or a part of it is malformed
     */
    public static Decision fromJson(String json) {
        return fromJson(SavedDecisions.parse(json));
    }

    /** The same, for JSON that is already parsed. Fields that this release does not know are passed over. */
    public static Decision fromJson(JsonNode json) {
        SavedDecisions.requireDecision(json);
        return DecisionJson.read(Field.root(json, "the decision"));
    }

    /** Returns the answer's status, such as {@code identified} or {@code solved}. */
    public String status() {
        return answer.path("status").asText();
    }

    /** Returns the last step of the proof. */
    public Step verdict() {
        return proof.get(proof.size() - 1);
    }

    /** Returns the names of the rules that made a step, and of those that a search counts as having fired. */
    public NavigableSet<String> rulesUsed() {
        NavigableSet<String> names = new TreeSet<>();
        for (Step step : proof) {
            if (step.rule() != null) {
                names.add(step.rule().name());
            }
        }
        verdict().fact().at("/search/fired").fieldNames().forEachRemaining(names::add);
        return names;
    }

    /** Returns the decision as one line of JSON. */
    public String toJson() {
        Writer json = new StringBuilderWriter(1 << 12);
        Uncheck.accept(this::writeJson, json);
        return json.toString();
    }

    /** Writes what {@link #toJson} returns, without holding it all in memory. The writer is left open. */
    public void writeJson(Writer out) throws IOException {
        DecisionJson.write(this, out);
    }
}
