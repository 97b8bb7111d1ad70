package dev.ponder.internal.pack;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The loaded rules, for a question that takes another run of those that made a decision.
 *
 * @param remedy tells the asker how to load other rules, and goes on with which
 */
public record Rerun(Function<String, RuleSetRef> rules, BiFunction<String, JsonNode, Decision> decide, String remedy) {
    public static final String OPTION = "expected --rules with";

    /** Returns the loaded rules, if they are those that made the decision. */
    public RuleSetRef requireRulesOf(Decision decision) {
        RuleSetRef then = decision.rules();
        RuleSetRef now = rules.apply(decision.pack());
        if (!then.hash().equals(now.hash())) {
            throw new BadInputException("this question takes a search with the rules that made the decision ("
                    + Words.printable(then.hash()) + "), but the loaded ones are " + now.hash() + "; " + remedy
                    + (then.custom().isEmpty()
                            ? " the rules as they were then"
                            : " the folder that has " + Words.and(then.custom())));
        }
        return now;
    }
}
