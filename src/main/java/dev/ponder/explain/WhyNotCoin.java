package dev.ponder.explain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds, in the recorded steps, the weighing that rules out a coin at a weight, and the rule that saw it. */
final class WhyNotCoin {
    private final Decision decision;
    private final Proof proof;

    WhyNotCoin(Decision decision, Proof proof) {
        this.decision = decision;
        this.proof = proof;
    }

    boolean stands(String coin, String weight) {
        return decision.answer()
                .path("candidates")
                .valueStream()
                .anyMatch(candidate -> candidate.path("coin").asText().equals(coin)
                        && candidate.path("weight").asText().equals(weight));
    }

    Explanation explain(Subject.Coin coin) {
        List<String> lead = new ArrayList<>();
        List<Step> conclusions = new ArrayList<>();
        for (String weight : coin.weights()) {
            if (stands(coin.name(), weight)) {
                lead.add(coin.name() + " " + weight + " still stands: nothing rules it out"
                        + (decision.answer().path("candidates").size() == 1 ? ", and it is the answer." : "."));
            } else {
                refute(coin.name(), weight, lead).ifPresent(conclusions::add);
            }
        }
        return new Explanation(decision, lead, proof.behind(conclusions));
    }

    /** Adds the reason to the lead, and returns the step that drew the conclusion. */
    private Optional<Step> refute(String coin, String weight, List<String> lead) {
        String claim = coin + " cannot be the " + weight + " counterfeit";
        Optional<Step> mark =
                proof.mark("Genuine", coin).or(() -> proof.mark(weight.equals("light") ? "Heavy" : "Light", coin));
        if (mark.isEmpty()) {
            lead.add(coin + " " + weight + " is not among the candidates, but no step of the proof rules it out.");
            return mark;
        }
        for (Step step : proof.behind(List.of(mark.get()))) {
            // Only a step about this coin speaks to it, though a custom rule may have drawn on others.
            List<Step> premises = step.fact().path("coin").asText().equals(coin) ? proof.premises(step) : List.of();
            // A step that cites a weighing cites the list of coins only for the coin's name.
            boolean weighed =
                    premises.stream().anyMatch(premise -> premise.type().equals("Weighing"));
            for (Step premise : premises) {
                if (weighed && !premise.type().equals("Weighing")) {
                    continue;
                }
                Optional<String> clash = clash(premise, coin, weight);
                if (clash.isPresent()) {
                    lead.add(claim + ": " + clash.get() + ".");
                    lead.add(credit(step));
                    return Optional.of(step);
                }
            }
        }
        lead.add(claim + ". " + mark.get().text());
        lead.add(credit(mark.get()));
        return mark;
    }

    /** Says how a given disagrees with the coin's being false at that weight, if it does. */
    private static Optional<String> clash(Step given, String coin, String weight) {
        JsonNode fact = given.fact();
        if (given.type().equals("Coins")) {
            return Optional.of(fact.path("fake").asText())
                    .filter(known -> !known.equals("either") && !known.equals(weight))
                    .map(known -> "the false coin is known to be " + known);
        }
        if (!given.type().equals("Weighing")) {
            return Optional.empty();
        }
        boolean left = holds(fact.path("left"), coin);
        boolean right = holds(fact.path("right"), coin);
        String expected = !left && !right ? "balanced" : left == weight.equals("heavy") ? "left-heavy" : "right-heavy";
        String shown = fact.path("result").asText();
        String place = left ? "on the left pan" : right ? "on the right pan" : "off the scale";
        return expected.equals(shown)
                ? Optional.empty()
                : Optional.of("with " + coin + " " + place + ", weighing "
                        + fact.path("number").asText() + " would have "
                        + (expected.equals("balanced") ? "" : "been ") + expected + ", but it "
                        + (shown.equals("balanced") ? "" : "was ") + shown);
    }

    private static boolean holds(JsonNode pan, String coin) {
        return pan.valueStream().anyMatch(name -> name.asText().equals(coin));
    }

    private static String credit(Step step) {
        RuleRef rule = step.rule();
        return rule == null
                ? "That is given."
                : Words.capitalize(rule.describe()) + " drew the conclusion, in step " + step.id() + ".";
    }
}
