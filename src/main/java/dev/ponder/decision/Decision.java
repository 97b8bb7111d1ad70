package dev.ponder.decision;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/**
 * An answer with its proof. It holds no clock time and no path, so the same problem and rules give the same bytes.
 *
 * @param problem the input as understood, with defaults filled in
 * @param proof the steps that the answer rests on; the last one is the verdict
 */
public record Decision(String pack, RuleSetRef rules, JsonNode problem, JsonNode answer, List<Step> proof) {
    /** The version of the JSON form that this release writes. */
    public static final int FORMAT = 1;

    public Decision {
        proof = List.copyOf(proof);
    }

    /** Returns the answer's status, such as {@code identified} or {@code solved}. */
    public String status() {
        return answer.path("status").asText();
    }

    /** Returns the last step of the proof. */
    public Step verdict() {
        return proof.get(proof.size() - 1);
    }

    /** Returns the decision as one line of JSON. */
    public String toJson() {
        StringWriter json = new StringWriter();
        try {
            writeJson(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return json.toString();
    }

    /** Writes what {@link #toJson} returns, without holding it all in memory. The writer is left open. */
    public void writeJson(Writer out) throws IOException {
        DecisionWriter.write(this, out);
    }
}
