package dev.ponder.explain;

import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.json.Json;
import dev.ponder.json.ProblemText;
import dev.ponder.text.Words;
import java.util.List;

/** Tells whether some amounts can be reached, by putting the same problem to the same rules with that as its goal. */
final class WhyNotAmounts {
    private static final String GOAL_RULE = "The wanted amounts meet a target";

    private WhyNotAmounts() {}

    static Explanation explain(Decision decision, Subject.Amounts wanted, Ponder ponder) {
        JsonNode vessels = decision.problem().path("vessels");
        for (int i = 0; i < vessels.size(); i++) {
            long capacity = vessels.get(i).path("capacity").asLong();
            if (wanted.amounts().get(i) > capacity) {
                String reason = vessels.get(i).path("name").asText() + " can hold only " + capacity;
                return new Explanation(decision, List.of(wanted + " cannot be reached: " + reason + "."), List.of());
            }
        }
        requireSameRules(decision.rules(), ponder.rules(decision.pack()));
        ObjectNode problem = decision.problem().deepCopy();
        problem.putObject("goal")
                .putArray("amounts")
                .addAll(wanted.amounts().stream().map(Json::number).toList());
        Decision search = ponder.decide(
                decision.pack(), new ProblemText(problem.toString(), 0, null, line -> "the search for " + wanted));
        return new Explanation(search, List.of(lead(search, wanted)), search.proof());
    }

    private static void requireSameRules(RuleSetRef then, RuleSetRef now) {
        if (!then.hash().equals(now.hash())) {
            throw new BadInputException("this question takes a search with the rules that made the decision ("
                    + Words.printable(then.hash()) + "), but the loaded ones are " + now.hash()
                    + "; expected --rules with "
                    + (then.custom().isEmpty()
                            ? "the rules as they were then"
                            : "the folder that has " + Words.and(then.custom())));
        }
        if (now.off().contains(GOAL_RULE)) {
            throw new RuleFailureException(
                    "these rules cannot search for amounts: the rule \"" + GOAL_RULE + "\" is off");
        }
    }

    private static String lead(Decision search, Subject.Amounts wanted) {
        if (search.status().equals("impossible")) {
            return wanted + " cannot be reached. "
                    + search.answer().path("reason").asText();
        }
        if (search.proof().stream()
                .noneMatch(step -> step.type().equals("Goal")
                        && wanted.isSameAs(step.fact().path("state")))) {
            throw new RuleFailureException(
                    "these rules cannot search for " + wanted + ": a custom goal rule ends the search elsewhere");
        }
        long moves = search.answer().path("length").asLong();
        if (moves == 0) {
            return wanted + " is the start.";
        }
        return search.problem().path("minimize").asText().equals("volume")
                ? wanted + " can be reached: the least volume for it is "
                        + search.answer().path("volume").asText() + ", in " + count(moves, "move") + "."
                : wanted + " can be reached: it is " + count(moves, "move") + " from the start.";
    }
}
