package dev.ponder.explain;

import static dev.ponder.text.Words.capitalize;
import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.json.FactText;
import dev.ponder.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Picks out the part of a proof that one thing rests on. */
final class Why {
    private final Decision decision;
    private final Proof proof;

    Why(Decision decision) {
        this.decision = decision;
        this.proof = new Proof(decision);
    }

    Explanation explain(Subject subject) {
        if (subject instanceof Subject.Coin coin) {
            return coin(coin);
        }
        if (subject instanceof Subject.Amounts amounts) {
            return amounts(amounts);
        }
        if (subject instanceof Subject.Mention mention) {
            return mention(mention);
        }
        long id = ((Subject.StepNumber) subject).id();
        Step step = proof.step((int) Math.min(id, Integer.MAX_VALUE))
                .orElseThrow(() -> new BadInputException("there is no such step; expected step:1 to step:"
                        + decision.verdict().id()));
        return behind("Step " + id + ": " + step.text(), List.of(step));
    }

    private Explanation coin(Subject.Coin coin) {
        WhyNotCoin doubts = new WhyNotCoin(decision, proof);
        List<String> standing = coin.weights().stream()
                .filter(weight -> doubts.stands(coin.name(), weight))
                .toList();
        if (standing.isEmpty()) {
            // Asked why a coin is what it is not, the useful reply is why it is not.
            return coin.weights().size() == 1
                    ? doubts.explain(coin)
                    : behind(
                            coin.name()
                                    + (decision.status().equals("contradiction")
                                            ? " is cleared, but so is every other coin: the weighings conflict."
                                            : " is genuine."),
                            proof.mark("Genuine", coin.name()).stream().toList());
        }
        if (decision.status().equals("identified")) {
            return Explanation.of(decision);
        }
        List<Step> marks = standing.stream()
                .flatMap(weight -> proof.mark(capitalize(weight), coin.name()).stream())
                .toList();
        return behind(
                coin.name() + " may be the counterfeit coin"
                        + (marks.size() == 1
                                ? ", and if it is, it is " + standing.get(0) + "."
                                : ", light or heavy: no step tells anything about it."),
                marks);
    }

    private Explanation amounts(Subject.Amounts amounts) {
        int moves = 0;
        for (Step step : decision.proof()) {
            if (step.type().equals("Start") && amounts.isSameAs(step.fact().path("state"))) {
                return behind(amounts + " is the start.", List.of(step));
            }
            moves += step.type().equals("Move") ? 1 : 0;
            if (step.type().equals("Move") && amounts.isSameAs(step.fact().path("after"))) {
                return behind("The plan reaches " + amounts + " after " + count(moves, "move") + ".", List.of(step));
            }
        }
        throw new BadInputException("no step of this proof reaches " + amounts + "; expected "
                + (moves == 0 ? "the start" : "amounts on the plan")
                + " (--why-not tells whether others can be reached, and how)");
    }

    private Explanation mention(Subject.Mention mention) {
        Set<JsonNode> facts = decision.answer()
                .path("facts")
                .valueStream()
                .filter(mention::isIn)
                .collect(Collectors.toSet());
        List<Step> steps = proof.premises(decision.verdict()).stream()
                .filter(step -> facts.contains(step.fact()))
                .toList();
        if (steps.isEmpty()) {
            throw new BadInputException("the question is about " + Words.quote(mention.text()) + "; expected "
                    + (decision.answer().has("facts") ? "a type or a value from the answer, or " : "")
                    + "a step, such as step:" + decision.verdict().id());
        }
        return behind(
                "The answer has "
                        + Words.and(steps.stream()
                                .map(step -> FactText.of(step.fact()))
                                .toList()) + ".",
                steps);
    }

    private Explanation behind(String lead, List<Step> conclusions) {
        return new Explanation(decision, List.of(lead), proof.behind(conclusions));
    }
}
