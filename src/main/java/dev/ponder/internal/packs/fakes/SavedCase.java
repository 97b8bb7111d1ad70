package dev.ponder.internal.packs.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.coins.Fake;
import dev.ponder.decision.Step;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.SavedRecords;
import dev.ponder.internal.packs.fakes.cases.Claim;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A case as a saved proof has it, as far as that goes. The first is the given that states the problem. */
record SavedCase(Step step) {
    record Pile(List<String> coins, int min, int max) {}

    static boolean isOne(Step step) {
        return step.type().equals("Case") || step.type().equals("Fakes");
    }

    /** Returns the case that a step is about. A step that cites the problem beside a later case is about the later. */
    static Optional<SavedCase> behind(Step step, ProofIndex proof) {
        return proof.premises(step).stream()
                .filter(SavedCase::isOne)
                .reduce((earlier, later) -> later)
                .map(SavedCase::new);
    }

    List<Pile> piles() {
        JsonNode fact = step.fact();
        if (step.isGiven()) {
            Set<String> genuine = new HashSet<>(CoinJson.names(fact.path("genuine")));
            List<String> suspects = CoinJson.names(fact.path("names")).stream()
                    .filter(coin -> !genuine.contains(coin))
                    .toList();
            int most = Math.min(suspects.size(), fact.path("max").asInt());
            return most == 0
                    ? List.of()
                    : List.of(new Pile(suspects, fact.path("min").asInt(), most));
        }
        return fact.path("piles")
                .valueStream()
                .map(pile -> new Pile(
                        CoinJson.names(pile.path("coins")),
                        pile.path("min").asInt(),
                        pile.path("max").asInt()))
                .toList();
    }

    Fake weight() {
        return Words.choice(
                        Fake.class,
                        step.fact().path(step.isGiven() ? "fake" : "weight").asText())
                .orElse(Fake.EITHER);
    }

    List<Integer> wrong() {
        return step.fact().path("wrong").valueStream().map(JsonNode::asInt).toList();
    }

    /** Returns whether it allows that some coins are false at a weight: just those, or those among others. */
    boolean allows(Set<String> coins, boolean only, Fake known) {
        long placed = 0;
        for (Pile pile : piles()) {
            long count = pile.coins.stream().filter(coins::contains).count();
            if (count > pile.max || (only && count < pile.min) || pile.min > pile.max) {
                return false;
            }
            placed += count;
        }
        return placed == coins.size()
                && (coins.isEmpty() || known == Fake.EITHER || weight() == Fake.EITHER || weight() == known);
    }

    /** Names every coin, however many: this is the answer, not a summary of it. */
    String inWords(SavedRecords records) {
        Claim claim = new Claim(Words::runs);
        piles().forEach(pile -> claim.add(pile.coins, pile.min, pile.max));
        return claim.with(weight())
                + (wrong().isEmpty()
                        ? ""
                        : ", and " + records.labels(wrong()) + (wrong().size() == 1 ? " is wrong" : " are wrong"));
    }
}
