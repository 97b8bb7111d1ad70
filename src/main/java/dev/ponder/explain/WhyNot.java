package dev.ponder.explain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.RuleRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What kept some rules from giving something.
 *
 * @param blocked the tests that failed, nearest miss first
 * @param wouldTake changes to the problem which, made in order, were seen to bring it about. Empty if none were found
 */
public record WhyNot(List<Blocked> blocked, List<Change> wouldTake) {
    /** A test that failed. The values are an object with what it names, each under its name there. */
    public record Blocked(
            RuleRef rule,
            String test,
            JsonNode values,
            @Nullable String cell) {
        /** For a test that is in no cell of a decision table. */
        public Blocked(RuleRef rule, String test, JsonNode values) {
            this(rule, test, values, null);
        }
    }

    /** A new value for the place in the problem that a JSON Pointer names. */
    public record Change(String pointer, JsonNode value) {}

    public WhyNot {
        blocked = List.copyOf(blocked);
        wouldTake = List.copyOf(wouldTake);
    }
}
