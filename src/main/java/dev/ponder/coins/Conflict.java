package dev.ponder.coins;

import dev.ponder.engine.Derivation;
import dev.ponder.engine.Inquiry;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Narrows a contradiction to weighings with none to spare. About half the time the first proof cites one that the
 * others make up for, so the rules are run again without each in turn, and one that they can do without is dropped.
 *
 * <p>The shipped rules mark each coin by itself, so under them a trial needs only the coins whose marks rested on the
 * weighing left out. A custom rule may link one coin to another, and then every trial has all the coins.
 */
final class Conflict {
    private final CoinProblem problem;
    private final Inquiry inquiry;
    private final Map<Weighing, Set<String>> coinsRestingOn = new HashMap<>();

    Conflict(CoinProblem problem, Inquiry inquiry) {
        this.problem = problem;
        this.inquiry = inquiry;
    }

    /** Returns a contradiction whose proof cites no weighing that it could do without. */
    Derivation narrow(Derivation contradiction) {
        List<Weighing> cited = contradiction.givensOfType(Weighing.class);
        List<Weighing> kept = cited;
        Derivation narrowest = contradiction;
        noteSupport(contradiction);
        for (int i = cited.size() - 1; i >= 0; i--) {
            Weighing spare = cited.get(i);
            List<Weighing> others = new ArrayList<>(kept);
            others.remove(spare);
            List<String> coins = inquiry.rulesAreShipped()
                    ? List.copyOf(coinsRestingOn.getOrDefault(spare, Set.of()))
                    : problem.coins();
            Derivation trial = run(coins, others);
            if (trial.fact() instanceof Contradiction) {
                kept = others;
                narrowest = trial;
                noteSupport(trial);
            }
        }
        return inquiry.rulesAreShipped() && kept.size() < cited.size() ? run(problem.coins(), kept) : narrowest;
    }

    private Derivation run(List<String> coins, List<Weighing> weighings) {
        return inquiry.run(
                () -> "Narrowing the conflict: coins " + Words.names(coins) + " with weighings "
                        + (weighings.isEmpty()
                                ? "left out"
                                : Words.and(
                                        weighings.stream().map(Weighing::number).toList())),
                CoinPack.givens(new Coins(coins, problem.fake()), weighings));
    }

    private void noteSupport(Derivation contradiction) {
        if (!inquiry.rulesAreShipped()) {
            return;
        }
        for (Derivation premise : contradiction.premises()) {
            if (premise.fact() instanceof Genuine genuine) {
                for (Weighing weighing : premise.givensOfType(Weighing.class)) {
                    coinsRestingOn
                            .computeIfAbsent(weighing, any -> new LinkedHashSet<>())
                            .add(genuine.coin());
                }
            }
        }
    }
}
