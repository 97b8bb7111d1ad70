package dev.ponder.internal.packs.coins;

import dev.ponder.coins.Candidate;
import dev.ponder.coins.Mark;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.coins.Weight;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.internal.packs.coins.check.SavedMark;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Optional;

/** Finds, in the recorded steps, the weighing that rules out a coin at a weight, and the rule that saw it. */
final class CoinRefuter {
    private final Decision decision;
    private final ProofIndex proof;

    CoinRefuter(Decision decision) {
        this.decision = decision;
        this.proof = new ProofIndex(decision);
    }

    /** Returns the last step that gives a coin a mark or a weight. */
    Optional<Step> marking(String coin, Enum<?> mark) {
        String type = Words.capitalize(Words.label(mark));
        return decision.proof().stream()
                .filter(step -> SavedMark.of(step)
                                .filter(saved -> saved.kind().equals(type))
                                .isPresent()
                        && isAbout(step, coin))
                .reduce((earlier, later) -> later);
    }

    private static boolean isAbout(Step step, String coin) {
        return SavedMark.of(step)
                .map(mark -> mark.names().contains(coin))
                .orElseGet(() -> step.fact().path("coin").asText().equals(coin));
    }

    /** Adds the reason to the lead, and returns the step that drew the conclusion. */
    Optional<Step> refute(Candidate doubted, List<String> lead) {
        String coin = doubted.coin();
        String claim = coin + " cannot be the " + Words.label(doubted.weight()) + " counterfeit";
        Optional<Step> mark = marking(coin, Mark.GENUINE)
                .or(() -> marking(coin, doubted.weight() == Weight.LIGHT ? Mark.HEAVY : Mark.LIGHT));
        if (mark.isEmpty()) {
            lead.add(coin + " " + Words.label(doubted.weight())
                    + " is not among the candidates, but no step of the proof rules it out.");
            return mark;
        }
        for (Step step : proof.behind(List.of(mark.get()))) {
            // Only a step about this coin speaks to it, though a custom rule may have drawn on others.
            Optional<String> clash = isAbout(step, coin) ? clash(proof.premises(step), doubted) : Optional.empty();
            if (clash.isPresent()) {
                lead.addAll(List.of(claim + ": " + clash.get() + ".", credit(step)));
                return Optional.of(step);
            }
        }
        lead.addAll(List.of(claim + ". " + mark.get().text(), credit(mark.get())));
        return mark;
    }

    /** Says how a given disagrees. A step that cites a weighing cites the list of coins only for the coin's name. */
    private static Optional<String> clash(List<Step> premises, Candidate doubted) {
        List<Weighing> weighings = CoinJson.weighingsIn(premises);
        return weighings.isEmpty()
                ? premises.stream()
                        .filter(step -> step.type().equals("Coins"))
                        .map(step -> step.fact().path("fake").asText())
                        .filter(known -> !known.equals("either") && !known.equals(Words.label(doubted.weight())))
                        .findFirst()
                        .map(known -> "the false coin is known to be " + known)
                : weighings.stream()
                        .filter(weighing -> resultIfFalse(doubted, weighing) != weighing.result())
                        .findFirst()
                        .map(weighing -> clash(weighing, doubted));
    }

    private static String clash(Weighing weighing, Candidate doubted) {
        Result expected = resultIfFalse(doubted, weighing);
        String place = expected == Result.BALANCED
                ? "off the scale"
                : weighing.left().contains(doubted.coin()) ? "on the left pan" : "on the right pan";
        return "with " + doubted.coin() + " " + place + ", weighing " + weighing.label() + " would have "
                + (expected == Result.BALANCED ? "" : "been ") + Words.label(expected) + ", but it "
                + (weighing.isBalanced() ? "" : "was ") + Words.label(weighing.result());
    }

    private static Result resultIfFalse(Candidate fake, Weighing weighing) {
        return weighing.resultIfFalse(List.of(fake.coin()), fake.weight());
    }

    private static String credit(Step step) {
        RuleRef rule = step.rule();
        return rule == null
                ? "That is given."
                : Words.capitalize(rule.describe()) + " drew the conclusion, in step " + step.id() + ".";
    }
}
